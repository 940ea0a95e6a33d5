import { ApiError } from "./api-error.ts";
import type { Answer, EndpointName, Params, Sent } from "./endpoints.ts";
import type { ErrorBody } from "./schemas/fields.ts";

/** Names the account that a repeated change was first sent for. The API refuses to make it for any other. */
export const REPEAT_FOR_HEADER = "Potluck-Repeat-For";

const TIMEOUT_MS = 20_000;
const CREATE_TIMEOUT_MS = 60_000;

/** The pauses before each repeat of a change whose answer is lost. The API makes every such repeat safe. */
const REPEAT_DELAYS_MS = [500, 1500];

/** These two calls have pauses of their own, and are repeated after any 5xx but 507, which says that there is no room. */
const RETRY_DELAYS_MS: Partial<Record<EndpointName, number[]>> = {
  "POST /bets": [1000, 2000, 4000],
  "POST /users/sync": [2000, 3000, 4500, 6750, 10_125],
};

/**
 * Whether a call changes something that a person would notice. The exceptions only read, or prepare a later call, as
 * an upload does.
 */
export const isChange = (name: EndpointName): boolean =>
  !/^GET|\/(draft|draft\/\w+|share|preview|pictures|lease|posts\/claim|check|hosted\/(start|token)|users\/login|chat\/sessions)$/.test(
    name,
  );

/** A 503 counts, since the database may have gone away after the commit, unless the call was turned away unread. */
const isAnswerLost = ({ status, code }: ApiError): boolean =>
  status === 0 || (status >= 500 && status !== 507 && !["server_error", "busy", "provider_unavailable"].includes(code));

export interface ClientOptions {
  /** Where the API is, such as `/api` or `https://bets.example.com/api`. */
  baseUrl: string;
  /** A bearer token. With this set, no cookie is sent. */
  getToken?: () => string | null | undefined | Promise<string | null | undefined>;
  /** Called for every request that finally fails, before the error is thrown. */
  onError?: (error: ApiError, name: EndpointName) => void;
  fetch?: (url: string, init: RequestInit) => Response | Promise<Response>;
}

/** A part is optional when an empty object, or nothing, would do. */
type Part<Key extends string, Value> = undefined extends Value
  ? { [K in Key]?: Value }
  : Record<never, never> extends Value
    ? { [K in Key]?: Value }
    : { [K in Key]: Value };

export type CallInput<Name extends EndpointName> = Part<"params", Params<Name>> &
  Part<"query", Sent<Name, "query">> &
  Part<"body", Sent<Name, "body">> & {
    /** Keep one key for as long as a person may retry the same action. Without it, each call gets its own. */
    idempotencyKey?: string;
    /** A bearer token for this call alone. */
    token?: string;
    signal?: AbortSignal;
    timeoutMs?: number;
    /** Called whenever a change is still unanswered after its repeats. Resolve to true to send it once more. */
    keepTrying?: () => Promise<boolean>;
    /** Who is making this change, in case another tab signs someone else in before it is repeated. */
    userId?: string;
  };

export type ApiClient = <Name extends EndpointName>(
  name: Name,
  ...input: Record<never, never> extends CallInput<Name> ? [input?: CallInput<Name>] : [input: CallInput<Name>]
) => Promise<Answer<Name>>;

export interface LooseInput {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  token?: string;
  idempotencyKey?: string;
  signal?: AbortSignal;
  timeoutMs?: number;
  keepTrying?: () => Promise<boolean>;
  userId?: string;
}

/** The client without its types, for code that passes any call along. */
export type LooseClient = (name: EndpointName, input?: LooseInput) => Promise<unknown>;

/** `crypto.randomUUID` is missing on plain HTTP; `getRandomValues` is not. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function pathWithInput(path: string, { params = {}, query = {} }: LooseInput): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, param: string) => encodeURIComponent(params[param] ?? ""));
  const present = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return present.length > 0 ? `${filled}?${new URLSearchParams(present)}` : filled;
}

async function readAnswer(response: Response): Promise<unknown> {
  if (response.status === 204) return undefined;
  const json: unknown = response.headers.get("content-type")?.includes("json") ? await response.json() : undefined;
  if (response.ok && json !== undefined) return json;
  if (typeof (json as ErrorBody | undefined)?.error === "string")
    throw new ApiError(response.status, json as ErrorBody);
  // The response is not one of the API's errors, so a proxy or a captive portal sent it.
  throw new ApiError(response.ok ? 502 : response.status, {
    error:
      response.status >= 500
        ? "Server error. Please try again later."
        : `Server responded with status ${response.status}`,
    code: "bad_answer",
  });
}

/** `api("POST /bets/{id}/join", { params: { id }, body: { optionIndex: 0 } })`, typed from the contract. */
export function createClient(options: ClientOptions): ApiClient {
  async function attempt(
    name: EndpointName,
    input: LooseInput,
    timeoutMs: number,
    isRepeat: boolean,
  ): Promise<unknown> {
    const [method = "GET", path = ""] = name.split(" ");
    const token = input.token ?? (await options.getToken?.());
    const abort = new AbortController();
    const stop = (): void => abort.abort();
    const timer = setTimeout(stop, timeoutMs);
    input.signal?.addEventListener("abort", stop);
    try {
      input.signal?.throwIfAborted();
      const response = await (options.fetch ?? fetch)(options.baseUrl + pathWithInput(path, input), {
        method,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(input.body !== undefined && { "content-type": "application/json" }),
          ...(method !== "GET" && { "idempotency-key": input.idempotencyKey }),
          ...(isRepeat && input.userId && { [REPEAT_FOR_HEADER]: input.userId }),
        },
        body: input.body === undefined ? undefined : JSON.stringify(input.body),
        credentials: options.getToken ? "omit" : "include",
        signal: abort.signal,
      });
      return await readAnswer(response);
    } catch (error) {
      if (error instanceof ApiError || input.signal?.aborted) throw error;
      throw abort.signal.aborted
        ? new ApiError(0, { error: "Connection timeout - server taking too long to respond", code: "timeout" })
        : new ApiError(0, { error: "Network error. Please check your connection and try again.", code: "network" });
    } finally {
      clearTimeout(timer);
      input.signal?.removeEventListener("abort", stop);
    }
  }

  async function call(name: EndpointName, given: LooseInput = {}): Promise<unknown> {
    const input = { ...given, idempotencyKey: given.idempotencyKey ?? newIdempotencyKey() };
    // A key alone never earns a session, and a guest has no password with which to show that a repeat is theirs.
    if (name === "POST /auth/guest") input.body = { retrySecret: newIdempotencyKey(), ...(input.body as object) };
    const timeoutMs = input.timeoutMs ?? (name === "POST /bets" ? CREATE_TIMEOUT_MS : TIMEOUT_MS);
    let wasLost = false;
    for (let retries = 0; ; retries += 1) {
      try {
        return await attempt(name, input, timeoutMs, retries > 0);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const { status, code } = error;
        wasLost ||= isChange(name) && isAnswerLost(error);
        // Such a failure of a repeat says nothing about the call that went before it.
        const isUnknown =
          wasLost &&
          (status === 0 || status >= 500 || status === 429 || ["unauthenticated", "other_account"].includes(code));
        const mayPass = status === 0 || (status >= 500 && status !== 507);
        const delayMs = (RETRY_DELAYS_MS[name] ?? (wasLost ? REPEAT_DELAYS_MS : []))[retries];
        if (mayPass && delayMs !== undefined) await new Promise((resolve) => setTimeout(resolve, delayMs));
        else if (!(isUnknown && status !== 401 && (await input.keepTrying?.()))) {
          const failure = new ApiError(status, error.body, isUnknown);
          options.onError?.(failure, name);
          throw failure;
        }
      }
    }
  }

  return call as ApiClient;
}
