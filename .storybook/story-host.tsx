import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ApiError } from "../api/contract/api-error.ts";
import type { ApiClient, CallInput } from "../api/contract/client.ts";
import type { Answer, EndpointName } from "../api/contract/endpoints.ts";
import type { Outside } from "../widgets/host/context.ts";
import { PotluckProvider } from "../widgets/host/provider.tsx";
import { Toaster, useToasts } from "../widgets/ui/toaster.tsx";
import { exampleUser } from "./examples.ts";

/** A story's stand-in for the API. Give it as `parameters.api`, a function, so that each run starts afresh. */
export type Answers = { [Name in EndpointName]?: (input: CallInput<Name>) => Answer<Name> | Promise<Answer<Name>> };

let calls: { name: EndpointName; input: unknown }[] = [];

/** What the story has sent to one endpoint so far. */
export const sentTo = <Name extends EndpointName>(name: Name): CallInput<Name>[] =>
  calls.filter((call) => call.name === name).map((call) => call.input as CallInput<Name>);

export const noAnswerYet = (): Promise<never> => new Promise(() => undefined);

export function lostConnection(): never {
  throw new ApiError(0, { error: "Network error. Please check your connection and try again.", code: "network" });
}

/** Loses the first answer, and gives the later ones. */
export function afterOneLoss<Result>(answer: () => Result): () => Result {
  let tries = 0;
  return () => (++tries === 1 ? lostConnection() : answer());
}

function standInClient(given: Answers = {}): ApiClient {
  const answers: Answers = {
    "GET /auth/session": () => ({ user: exampleUser() }),
    "GET /groups": () => ({ groups: [] }),
    ...given,
  };
  calls = [];
  return (async (name: EndpointName, input: never) => {
    calls.push({ name, input });
    const answer = answers[name];
    if (!answer) throw new Error(`This story has no answer for ${name}`);
    return structuredClone(await answer(input));
  }) as ApiClient;
}

interface StoryHostProps {
  answers?: () => Answers;
  /** From `parameters.outside`, for a widget on another site. */
  outside?: Outside;
  children: ReactNode;
}

export function StoryHost({ answers, outside, children }: StoryHostProps): ReactNode {
  const [api] = useState(() => standInClient(answers?.()));
  const [queryClient] = useState(() => new QueryClient({ defaultOptions: { queries: { retry: false } } }));
  const { notify, ...toasts } = useToasts();
  return (
    <QueryClientProvider client={queryClient}>
      <PotluckProvider api={api} notify={notify} outside={outside}>
        {children}
        <Toaster {...toasts} />
      </PotluckProvider>
    </QueryClientProvider>
  );
}
