import { QueryClientProvider } from "@tanstack/react-query";
import { type CSSProperties, type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { useFollowedChanges } from "../data/follow-changes.ts";
import { PerPlayer } from "../embed/app/per-player.tsx";
import type { Outside } from "../host/context.ts";
import { PotluckProvider } from "../host/provider.tsx";
import { Notice } from "../ui/notice.tsx";
import { surviveTranslation } from "../ui/survive-translation.ts";
import { Toaster, useToasts } from "../ui/toaster.tsx";
import { createRemoteClient } from "./remote-client.ts";
import type { CommonProps } from "./types/props.d.ts";

/** Checks the props at run time, because a host written in JavaScript has no compiler to do it. */
function validateProps({ apiUrl, getToken, theme, accent }: CommonProps): string | undefined {
  if (!/^https?:\/\/./.test(apiUrl)) return "apiUrl must be an address, such as https://bets.example.com/api.";
  if (typeof getToken !== "function") return "getToken must be a function that returns a token, or null.";
  if (theme && !["auto", "light", "dark"].includes(theme)) return `theme must be auto, light or dark, not “${theme}”.`;
  if (accent && !CSS.supports("color", accent)) return `accent must be a CSS colour, such as #0b7285, not “${accent}”.`;
  return undefined;
}

type RootProps = CommonProps & { children: ReactNode };

function Connected({ apiUrl, getToken, onNeedsSignIn, children }: RootProps): ReactNode {
  const url = apiUrl.replace(/(\/api)?\/*$/, "");
  // Hosts pass these two as inline functions, so they are kept in a ref: a new function must not create a new cache.
  const latest = useRef({ getToken, onNeedsSignIn });
  useLayoutEffect(() => {
    latest.current = { getToken, onNeedsSignIn };
  });

  const [client] = useState(() => createRemoteClient(`${url}/api`, () => latest.current.getToken()));
  useEffect(client.register, []);
  useLayoutEffect(surviveTranslation, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new `getToken` is the host's word that the token may be new
  useEffect(() => void client.checkToken().catch(reportError), [getToken]);

  const canSignIn = onNeedsSignIn !== undefined;
  const outside = useMemo((): Outside => {
    function signIn(): boolean {
      latest.current.onNeedsSignIn?.();
      return true;
    }
    return { url, signIn: canSignIn ? signIn : undefined };
  }, [url, canSignIn]);

  const { notify, ...toasts } = useToasts();
  const api = useFollowedChanges({ api: client.api, queryClient: client.queryClient, notify, place: url });
  return (
    <QueryClientProvider client={client.queryClient}>
      <PotluckProvider api={api} notify={notify} outside={outside}>
        <PerPlayer hasSignedOut={client.hasSignedOut}>{children}</PerPlayer>
        <Toaster {...toasts} />
      </PotluckProvider>
    </QueryClientProvider>
  );
}

/** Gives one widget all that the shell would: the API, a cache, toasts and the theme. */
export function RemoteRoot(props: RootProps): ReactNode {
  const { theme, accent } = props;
  const problem = validateProps(props);
  const style = { "--pl-host-accent": accent } as CSSProperties;
  return (
    <div className="pl-remote" data-theme={theme} data-accent={accent && !problem ? "" : undefined} style={style}>
      {problem ? (
        <Notice icon="alert" title="This widget is not set up correctly">
          {problem}
        </Notice>
      ) : (
        <Connected key={props.apiUrl} {...props} />
      )}
    </div>
  );
}
