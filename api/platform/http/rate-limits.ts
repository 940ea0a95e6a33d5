import type { Context } from "hono";
import { BOT_HEADER } from "../../contract/bot-header.ts";
import type { Endpoint } from "../../contract/endpoints/endpoint.ts";
import { counted } from "../../contract/text.ts";
import { Refusal } from "../errors.ts";
import { sameSecret } from "../secret-key.ts";
import type { Settings } from "../settings.ts";
import { clientAddress } from "./client-address.ts";

/** These count for each replica. A whole office shares one address, and each of its screens reads a bet again after every join. */
export const callsPerMinute = { address: 30_000, account: 1200, pages: 12_000, pictures: 600 } as const;

const WINDOW_MS = 60_000;

export function tooManyCalls(what: string, waitMs: number): Refusal {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : counted(seconds, "second");
  return new Refusal(429, "rate_limited", `Too many ${what}. Try again in ${wait}.`, { retryAfterSeconds: seconds });
}

/** Counts a call, and refuses it if that key has had its share of the minute that began with its first call. */
export function perMinute(allowed: number, what: string): (key: string) => void {
  const windows = new Map<string, { calls: number; endsAt: number }>();
  let nextSweepAt = 0;
  return (key) => {
    const now = performance.now();
    if (now >= nextSweepAt) {
      for (const [old, { endsAt }] of windows) if (endsAt <= now) windows.delete(old);
      nextSweepAt = now + WINDOW_MS;
    }
    const window = windows.get(key);
    if (!window || window.endsAt <= now) windows.set(key, { calls: 1, endsAt: now + WINDOW_MS });
    else if (++window.calls > allowed) throw tooManyCalls(what, window.endsAt - now);
  };
}

export interface RateLimits {
  byAddress(http: Context, endpoint: Endpoint): void;
  byAccount(userId: string): void;
}

export function createRateLimits(settings: Settings, serviceToken: string): RateLimits {
  if (!settings.rateLimit) return { byAddress() {}, byAccount() {} };
  const countAttemptByAddress = perMinute(callsPerMinute.address, "requests from this address");

  /** A bot calls for everyone in its channels, and each of them is held to their own account's limit. */
  function isBot(http: Context, { session }: Endpoint): boolean {
    const proof = session === "service" ? http.req.header("authorization")?.slice(7) : http.req.header(BOT_HEADER);
    return proof !== undefined && sameSecret(proof, serviceToken);
  }

  return {
    byAddress(http, endpoint) {
      if (!isBot(http, endpoint)) countAttemptByAddress(clientAddress(http, settings.trustedProxies));
    },
    byAccount: perMinute(callsPerMinute.account, "requests from this account"),
  };
}
