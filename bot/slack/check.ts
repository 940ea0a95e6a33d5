import { createHmac, randomUUID } from "node:crypto";
import type { Finding, SlackSettings } from "../core/adapter.ts";
import { paths, scopeUses, unfurlDomain } from "./manifest.ts";
import { clientFor, errorCodeOf, TIMEOUT_MS } from "./web-client.ts";

function failure(error: unknown, setting: string, advice: string): Finding {
  const code = errorCodeOf(error);
  const text = code
    ? `Slack refuses ${setting} (${code}). ${advice}`
    : `Slack does not answer, so ${setting} is unchecked. Check the network and SLACK_API_URL`;
  return { ok: false, text };
}

async function checkBotToken(apiUrl: string, token: string): Promise<Finding[]> {
  try {
    const { team, response_metadata: metadata } = await clientFor(apiUrl, token).auth.test();
    const missing = Object.entries(scopeUses).filter(([scope]) => !metadata?.scopes?.includes(scope));
    return [
      { ok: true, text: `SLACK_BOT_TOKEN works in ${team}` },
      ...(missing.length === 0 ? [{ ok: true, text: "The Slack app has every scope that it needs" }] : []),
      ...missing.map(([scope, use]) => ({
        ok: false,
        text: `The Slack app lacks the scope ${scope}, for ${use}. Add it under OAuth & Permissions, and reinstall`,
      })),
    ];
  } catch (error) {
    return [failure(error, "SLACK_BOT_TOKEN", "Copy the Bot User OAuth Token from OAuth & Permissions")];
  }
}

const checkAppToken = (apiUrl: string, token: string): Promise<Finding> =>
  clientFor(apiUrl, token)
    .apps.connections.open()
    .then(
      () => ({ ok: true, text: "SLACK_APP_TOKEN opens Socket Mode" }),
      (error: unknown) =>
        failure(error, "SLACK_APP_TOKEN", "Under Basic Information, make an app-level token with connections:write"),
    );

/** Sends the bot what Slack sends to verify an address. */
async function checkEvents(url: string, signingSecret: string): Promise<Finding> {
  const [challenge, timestamp] = [randomUUID(), String(Math.floor(Date.now() / 1000))];
  const body = JSON.stringify({ type: "url_verification", challenge });
  const headers = {
    "content-type": "application/json",
    "x-slack-request-timestamp": timestamp,
    "x-slack-signature": `v0=${createHmac("sha256", signingSecret).update(`v0:${timestamp}:${body}`).digest("hex")}`,
  };
  const response = await fetch(url, { method: "POST", headers, body, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => undefined,
  );
  if ((await response?.text())?.includes(challenge)) return { ok: true, text: `The Slack bot answers at ${url}` };
  const advice =
    response?.status === 401
      ? "runs with another SLACK_SIGNING_SECRET. Restart it"
      : "does not answer. Start it, and let /slack/ through to it";
  return { ok: false, text: `The Slack bot at ${url} ${advice}` };
}

export async function checkSlack(settings: SlackSettings, publicUrl: string): Promise<Finding[]> {
  const findings =
    settings.mode === "socket"
      ? [
          ...(await checkBotToken(settings.apiUrl, settings.botToken)),
          await checkAppToken(settings.apiUrl, settings.appToken),
        ]
      : [
          await checkEvents(publicUrl + paths.events, settings.signingSecret),
          { ok: true, text: `Only an install proves the three Slack secrets. Try one at ${publicUrl}${paths.install}` },
        ];
  const noPreviews = { ok: true, text: "Slack will show links as cards only once PUBLIC_URL has a domain name" };
  return unfurlDomain(publicUrl) ? findings : [...findings, noPreviews];
}
