import type { Context, MiddlewareHandler } from "hono";
import { SHELL_HEADER } from "../../contract/shell-header.ts";
import type { Deps } from "../deps.ts";
import { Refusal } from "../errors.ts";
import type { Settings } from "../settings.ts";

/**
 * Guards against CSRF by the `Origin` of a write. `Sec-Fetch-Site` would be simpler, but is not sent over plain HTTP.
 */
export function comesFromOurPages(http: Context, settings: Settings): boolean {
  const origin = http.req.header("origin") ?? "";
  return origin === settings.publicUrl || (URL.canParse(origin) && new URL(origin).host === new URL(http.req.url).host);
}

const isLoopback = (url: string): boolean => ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname);

/**
 * Behind a proxy that drops `Host`, only `PUBLIC_URL` tells our own pages from another site's. Without it a login
 * would succeed and get no cookie, so the shell's writes are refused with the cause, before they make an account.
 */
export function requireKnownAddress({ settings, log }: Deps): MiddlewareHandler {
  let hasWarnedOfLinks = false;
  return (http, next) => {
    const written = http.req.header(SHELL_HEADER) && http.req.header("origin");
    if (!written || !URL.canParse(written)) return next();
    const { origin } = new URL(written);
    if (!comesFromOurPages(http, settings)) {
      log.warn({ origin }, "a page was refused at an unknown address. If that address is yours, set PUBLIC_URL to it");
      const message = `Potluck is not set up for this address. Its host must set PUBLIC_URL=${origin} and restart it.`;
      throw new Refusal(403, "wrong_origin", message);
    }
    if (!hasWarnedOfLinks && isLoopback(settings.publicUrl) && !isLoopback(origin)) {
      hasWarnedOfLinks = true;
      log.warn({ origin }, "shared links lead to localhost. If this address is yours, set PUBLIC_URL to it");
    }
    return next();
  };
}
