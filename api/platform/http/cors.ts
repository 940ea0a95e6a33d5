import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { REPEAT_FOR_HEADER } from "../../contract/client.ts";
import { Refusal } from "../errors.ts";
import type { Settings } from "../settings.ts";

/** Lets pages on `FEDERATION_ORIGINS` read answers. Credentials are never allowed, so they act by bearer token alone. */
export function federationCors({ federationOrigins }: Settings): MiddlewareHandler {
  const allow = cors({
    origin: federationOrigins,
    allowMethods: ["GET", "POST", "PUT", "PATCH", "DELETE"],
    allowHeaders: ["Authorization", "Content-Type", "Idempotency-Key", REPEAT_FOR_HEADER],
    exposeHeaders: ["Retry-After"],
    maxAge: 600,
  });

  return async (http, next) => {
    if (federationOrigins.includes(http.req.header("origin") ?? "")) return allow(http, next);
    if (http.req.method === "OPTIONS" && http.req.header("access-control-request-method")) {
      const message = "Pages on this origin may not call Potluck. Its host can list the origin in FEDERATION_ORIGINS.";
      throw new Refusal(403, "wrong_origin", message);
    }
    await next();
    // Without this, a cache could give this answer, which allows nobody, to a listed origin.
    if (http.res.headers.get("cache-control") !== "no-store") http.header("Vary", "Origin", { append: true });
  };
}
