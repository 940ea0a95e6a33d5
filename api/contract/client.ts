import { ApiError } from "./api-error.ts";
import type { Answer, EndpointName, Params, Sent } from "./endpoints.ts";
import type { ErrorBody } from "./schemas/fields.ts";

const TIMEOUT_MS = 20_000;
const CREATE_TIMEOUT_MS = 60_000;

/** The pauses before each retry, for the calls that are repeated when their answer is lost or a 5xx. */
const RETRY_DELAYS_MS: Partial<Record<EndpointName, number[]>> = {
  "POST /bets": [1000, 2000, 4000],
  "POST /users/sync": [2000, 3000, 4500, 6750, 10_125],
};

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
  };

export type ApiClient = <Name extends EndpointName>(
  name: Name,
  ...input: Record<never, never> extends CallInput<Name> ? [input?: CallInput<Name>] : [input: CallInput<Name>]
) => Promise<Answer<Name>>;

interface LooseInput {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  token?: string;
  idempotencyKey?: string;
  signal?: AbortSignal;
  timeoutMs?: number;
}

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
  async function attempt(name: EndpointName, input: LooseInput, timeoutMs: number): Promise<unknown> {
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
    const isCreate = name === "POST /bets";
    for (let retries = 0; ; retries += 1) {
      try {
        return await attempt(name, input, input.timeoutMs ?? (isCreate ? CREATE_TIMEOUT_MS : TIMEOUT_MS));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const mayPass = error.status === 0 || error.status >= 500;
        const delayMs = RETRY_DELAYS_MS[name]?.[retries];
        if (!mayPass || delayMs === undefined) {
          options.onError?.(error, name);
          throw error;
        }
        await new Promise((resolve) => setTimeout(resolve, delayMs));
      }
    }
  }

  return call as ApiClient;
}
