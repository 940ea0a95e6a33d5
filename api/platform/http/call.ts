import type { Context } from "hono";
import type { Answer, EndpointName, Endpoints, Params, Parsed } from "../../contract/endpoints.ts";
import type { SessionKind } from "../../contract/vocabulary.ts";
import type { Deps } from "../deps.ts";
import type { Idempotency } from "../idempotency.ts";

export interface Caller {
  userId: string;
  sessionId: string;
  kind: SessionKind;
}

/** Who asks for a change, and its idempotency key. Every signed-in `Call` fits this type. */
export interface Action {
  deps: Deps;
  caller: Caller;
  idempotency?: Idempotency;
}

type CallerOf<Name extends EndpointName> = Endpoints[Name] extends { session: "none" | "optional" | "service" }
  ? Caller | null
  : Caller;

/** A request that has passed its endpoint's access rules and schemas. */
export interface Call<Name extends EndpointName> {
  deps: Deps;
  caller: CallerOf<Name>;
  params: Params<Name>;
  query: Parsed<Name, "query">;
  body: Parsed<Name, "body">;
  idempotency?: Idempotency;
  http: Context;
}

/** A route returns its endpoint's answer, or a whole `Response` where that is not JSON. */
export type Routes = {
  [Name in EndpointName]: (call: Call<Name>) => Promise<Answer<Name> | Response>;
};
