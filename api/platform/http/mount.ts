import type { Context, Hono } from "hono";
import { isChange, REPEAT_FOR_HEADER } from "../../contract/client.ts";
import type { Endpoint } from "../../contract/endpoints/endpoint.ts";
import { type EndpointName, endpoints } from "../../contract/endpoints.ts";
import type { SessionKind } from "../../contract/vocabulary.ts";
import type { Deps } from "../deps.ts";
import { diskFull, isDiskFull, isReserveSpent } from "../disk-space.ts";
import { conflict, Refusal } from "../errors.ts";
import { findReceipt, idempotencyMismatch, type Receipt, saveReceipt } from "../idempotency.ts";
import { digest } from "../ids.ts";
import { deriveSecret, sameSecret, serviceTokenOf } from "../secret-key.ts";
import type { Caller, Routes } from "./call.ts";
import { parseInput, readIdempotencyKey, readJson, readParams, readQuery } from "./input.ts";
import { createRateLimits } from "./rate-limits.ts";

export type Authenticate = (deps: Deps, http: Context) => Promise<Caller | null>;

type Route = (call: unknown) => Promise<unknown>;

const sessionNames: Record<SessionKind, string> = {
  web: "from the website",
  embed: "from a widget on another site",
  chat: "from chat",
  apiKey: "with an API key",
};

function admit(endpoint: Endpoint, caller: Caller | null): void {
  if (!caller && !endpoint.session) {
    throw new Refusal(401, "unauthenticated", "Authentication required. Please log in again.");
  }
  if (caller && !(endpoint.admits ?? ["web"]).includes(caller.kind)) {
    throw new Refusal(
      403,
      "session_not_admitted",
      `This cannot be done ${sessionNames[caller.kind]}. Open Potluck to do it.`,
    );
  }
}

function requireSameAccount(http: Context, caller: Caller | null): void {
  const firstCallerId = http.req.header(REPEAT_FOR_HEADER);
  if (caller && firstCallerId && firstCallerId !== caller.userId) {
    throw conflict("other_account", "Someone else has signed in since this was first sent, so it was not sent again.");
  }
}

function requireService(http: Context, serviceToken: string): void {
  if (!sameSecret(http.req.header("authorization") ?? "", `Bearer ${serviceToken}`)) {
    throw new Refusal(401, "unauthenticated", "This call needs the bots' service token.");
  }
}

/** On a full disk people can still sign in and out and delete things, and a bot can note that it updated a card. */
function requireRoomFor(name: EndpointName, { settings }: Deps): void {
  if (name.startsWith("GET")) return;
  const mayUseReserve = !isChange(name) || /^DELETE|\/(login|logout|logout-everywhere|shown)$/.test(name);
  if (mayUseReserve ? isReserveSpent(settings) : isDiskFull(settings)) throw diskFull();
}

interface KeyedCall {
  name: EndpointName;
  http: Context;
  key: string;
  caller: Caller | null;
}

/** A body may hold a password. The idempotency key, which is itself stored only as a hash, is its salt. */
const receiptFor = ({ secretKey }: Deps, { name, http, key, caller }: KeyedCall, body?: unknown): Receipt => ({
  key: digest(JSON.stringify([name, http.req.param(), key])),
  requestHash: deriveSecret(secretKey, JSON.stringify([key, body])),
  effectId: digest(caller?.sessionId ?? ""),
});

/**
 * Whether a call with a receipt has succeeded before. The caller may be signed out, since the call may have ended
 * their session. They may also leave out the body, so that a page can ask after a reload without keeping a password.
 */
async function isRepeat(deps: Deps, call: KeyedCall, readBody: () => Promise<object>): Promise<boolean> {
  const { body: schema }: Endpoint = endpoints[call.name];
  const { key, effectId } = receiptFor(deps, call);
  const receipt = await findReceipt(deps.db, key);
  if (!receipt || (call.caller && receipt.effectId !== effectId)) return false;
  if (!schema || Object.keys(await readBody()).length === 0) return true;
  const isSame = receipt.requestHash === receiptFor(deps, call, parseInput(schema, await readBody())).requestHash;
  // Two signed-out strangers may have chosen the same key, which is the fault of neither.
  if (!isSame && call.caller) throw idempotencyMismatch();
  return isSame;
}

/** `/bets/my` must be tried before `/bets/{id}`. */
const fixedPathsFirst = (one: string, other: string): number => one.split("{").length - other.split("{").length;

/** Serves every endpoint of the contract under `/api`: rate limits, session, access, validation, then its route. */
export function mountEndpoints(app: Hono, deps: Deps, routes: Routes, authenticate: Authenticate): void {
  const serviceToken = serviceTokenOf(deps.settings, deps.secretKey);
  const rateLimits = createRateLimits(deps.settings, serviceToken);

  for (const name of (Object.keys(endpoints) as EndpointName[]).sort(fixedPathsFirst)) {
    const endpoint: Endpoint = endpoints[name];
    const route = routes[name] as Route;
    const [method = "GET", path = ""] = name.split(" ");

    app.on(method, `/api${path.replace(/\{(\w+)\}/g, ":$1")}`, async (http) => {
      http.header("cache-control", "no-store");
      http.header("x-content-type-options", "nosniff");
      rateLimits.byAddress(http, endpoint);
      if (endpoint.session === "service") requireService(http, serviceToken);
      const caller =
        endpoint.session === "none" || endpoint.session === "service" ? null : await authenticate(deps, http);
      requireSameAccount(http, caller);
      const key = endpoint.idempotent && readIdempotencyKey(http);
      const keyed = key && endpoint.idempotent === "receipt" && { name, http, key, caller };
      let json: Promise<object> | undefined;
      const readBody = (): Promise<object> => (json ??= readJson(http, endpoint));
      if (keyed && (await isRepeat(deps, keyed, readBody))) {
        const other = endpoint.repeatAnsweredBy;
        if (!other) return http.body(null, 204);
        admit(endpoints[other], caller);
        return http.json((await (routes[other] as Route)({ deps, caller, http })) as object);
      }
      admit(endpoint, caller);
      if (caller) rateLimits.byAccount(caller.userId);
      requireRoomFor(name, deps);

      const params = readParams(http);
      const query = endpoint.query && parseInput(endpoint.query, readQuery(http));
      const body = endpoint.body && parseInput(endpoint.body, await readBody());
      // Hashed once parsed, so the order of fields and spacing do not make a retry "another request".
      const idempotency =
        key && caller && endpoint.idempotent === true
          ? { userId: caller.userId, key, requestHash: digest(JSON.stringify([name, params, body])) }
          : undefined;

      const answer = await route({ deps, caller, params, query, body, idempotency, http });
      if (keyed) await saveReceipt(deps.db, receiptFor(deps, keyed, body));
      if (answer instanceof Response) return answer;
      return answer === undefined ? http.body(null, 204) : http.json(answer as object, endpoint.status ?? 200);
    });
  }
}
