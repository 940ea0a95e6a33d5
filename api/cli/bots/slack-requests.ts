import { createHmac } from "node:crypto";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { proxy } from "hono/proxy";
import { Refusal } from "../../platform/errors.ts";
import { clientAddress } from "../../platform/http/client-address.ts";
import { answerRefusal } from "../../platform/http/error-answer.ts";
import { callsPerMinute, perMinute } from "../../platform/http/rate-limits.ts";
import { sameSecret } from "../../platform/secret-key.ts";
import type { Settings } from "../../platform/settings.ts";

/** A person who installs the app makes two requests. */
const UNSIGNED_PER_MINUTE = 120;
const MAX_BODY_BYTES = 1_000_000;
const SIGNATURE_TTL_SECONDS = 300;

/** This decides only whether a request is counted. Bolt checks the signature again before acting on it. */
function isSigned({ req }: Context, body: Buffer, signingSecret: string): boolean {
  const timestamp = req.header("x-slack-request-timestamp");
  const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= SIGNATURE_TTL_SECONDS;
  if (!isFresh) return false;
  const signature = createHmac("sha256", signingSecret).update(`v0:${timestamp}:`).update(body).digest("hex");
  return sameSecret(req.header("x-slack-signature") ?? "", `v0=${signature}`);
}

/**
 * Passes requests under `/slack/` to the bot's port. Slack calls for all its workspaces from a few addresses, which a
 * proxy may even share with everyone else, so what it signed is counted apart, against a far higher limit.
 */
export function slackRequests(settings: Settings, botPort: () => number | undefined): Hono {
  const routes = new Hono();
  const { slack } = settings;
  if (slack?.mode !== "http") return routes;
  const countSigned = perMinute(callsPerMinute.address, "requests from this address");
  const countUnsigned = perMinute(UNSIGNED_PER_MINUTE, "requests from this address");
  const onError = (http: Context): Response => http.text("That is more than Slack ever sends.", 413);

  return routes.all("/slack/*", bodyLimit({ maxSize: MAX_BODY_BYTES, onError }), async (http) => {
    const body = Buffer.from(await http.req.arrayBuffer());
    const count = isSigned(http, body, slack.signingSecret) ? countSigned : countUnsigned;
    try {
      if (settings.rateLimit) count(clientAddress(http, settings.trustedProxies));
    } catch (error) {
      // `potluck bot` serves these routes without the API's error handler.
      if (error instanceof Refusal) return answerRefusal(http, error);
      throw error;
    }
    const { pathname, search } = new URL(http.req.url);
    const port = botPort();
    const request = { raw: http.req.raw, body: body.length > 0 ? body : null, redirect: "manual" } as const;
    const answer =
      port && (await proxy(`http://127.0.0.1:${port}${pathname}${search}`, request).catch(() => undefined));
    return answer || http.text("The Slack bot is restarting.", 503);
  });
}
