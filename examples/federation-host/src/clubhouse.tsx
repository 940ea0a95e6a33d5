import type { CommonProps } from "potluck/remote";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { SignIn } from "./sign-in.tsx";

function Unavailable(): ReactNode {
  return <p role="alert">Potluck did not load. Is it running, with {location.origin} in FEDERATION_ORIGINS?</p>;
}

const unavailable = (): { default: () => ReactNode } => ({ default: Unavailable });
const BetCard = lazy(() => import("potluck-remote/bet-card").catch(unavailable));
const CreateForm = lazy(() => import("potluck-remote/create-form").catch(unavailable));
const Wallet = lazy(() => import("potluck-remote/wallet").catch(unavailable));
const Friends = lazy(() => import("potluck-remote/friends").catch(unavailable));
const Group = lazy(() => import("potluck-remote/group").catch(unavailable));

const query = new URLSearchParams(location.search);

export function Clubhouse(): ReactNode {
  const [token, setToken] = useState<string>();
  const [code, setCode] = useState(query.get("bet"));
  const group = query.get("group");
  const [news, setNews] = useState("");
  const potluck: CommonProps = {
    apiUrl: API_URL,
    getToken: () => token,
    onNeedsSignIn: () => document.querySelector<HTMLElement>("[name=email]")?.focus(),
    theme: query.has("dark") ? "dark" : "auto",
    accent: query.get("accent") ?? "#0b7285",
  };

  return (
    <>
      <h1>Clubhouse</h1>
      <SignIn token={token} onChange={setToken} />
      <output>{news}</output>
      <Suspense fallback={<p>Loading…</p>}>
        {code ? (
          <BetCard {...potluck} bet={code} onJoined={(bet) => setNews(`The pot is now $${bet.totalPot}.`)} />
        ) : (
          <CreateForm {...potluck} variant="quick" onCreated={(bet) => setCode(bet.shareCode)} />
        )}
      </Suspense>
      {group && (
        <Suspense>
          <Group {...potluck} group={group} />
        </Suspense>
      )}
      {token && (
        <Suspense>
          <Wallet {...potluck} />
          <Friends {...potluck} />
        </Suspense>
      )}
    </>
  );
}
