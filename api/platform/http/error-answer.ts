import type { Context } from "hono";
import { accountChanged, isMissingUserFault } from "../account-changed.ts";
import { isDatabaseUnavailable } from "../database/faults.ts";
import { diskFull, isDiskFullError } from "../disk-space.ts";
import { Refusal } from "../errors.ts";
import type { Log } from "../log.ts";

/** How soon a caller is asked to try again while the database is unavailable. */
export const OUTAGE_RETRY_SECONDS = 2;

export function answerRefusal(http: Context, { status, code, message, details }: Refusal): Response {
  if (details.retryAfterSeconds) http.header("retry-after", String(details.retryAfterSeconds));
  if (status === 401) http.header("www-authenticate", "Bearer");
  return http.json({ error: message, code, field: details.field, ...details.extra }, status);
}

/** Gives every error the same JSON shape. An unexpected one is logged, and its details are never sent. */
export function answerError(log: Log, error: Error, http: Context): Response {
  if (error instanceof Refusal) return answerRefusal(http, error);
  if (isDatabaseUnavailable(error)) {
    log.warn({ err: error }, "the database is away");
    const message = "Potluck cannot reach its database right now. Please try again in a moment.";
    return answerRefusal(
      http,
      new Refusal(503, "database_unavailable", message, { retryAfterSeconds: OUTAGE_RETRY_SECONDS }),
    );
  }
  if (isDiskFullError(error)) {
    log.error({ err: error }, "a write found the disk full");
    return answerRefusal(http, diskFull());
  }
  if (isMissingUserFault(error)) {
    log.warn({ err: error }, "a write named an account that is gone");
    return answerRefusal(http, accountChanged());
  }
  log.error({ err: error }, "a request failed");
  return http.json({ error: "Server error. Please try again later.", code: "server_error" }, 500);
}
