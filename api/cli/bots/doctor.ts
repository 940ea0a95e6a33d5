import { execFile } from "node:child_process";
import { join } from "node:path";
import type { Finding } from "../../../bot/core/adapter.ts";
import { createBotApi } from "../../../bot/core/api.ts";
import { isApiError } from "../../contract/api-error.ts";
import { packageRoot } from "../../platform/package-root.ts";
import type { Settings } from "../../platform/settings.ts";
import { localUrl } from "../run-on-host.ts";
import { loadServiceToken } from "./run-bot.ts";
import { configuredPlatforms } from "./supervise.ts";

const TIMEOUT_MS = 8000;
const ALL_CHECKS_TIMEOUT_MS = 50_000;

/** A call with the service token proves both that Potluck answers there, and that it is this Potluck. */
async function checkAddress(name: string, url: string, settings: Settings): Promise<Finding> {
  try {
    await createBotApi(url, loadServiceToken(settings)).service("GET /chat/spaces", {
      query: { platform: "slack" },
      timeoutMs: TIMEOUT_MS,
    });
    return { ok: true, text: `Potluck answers at ${name}, ${url}` };
  } catch (error) {
    const advice =
      isApiError(error) && error.status === 401
        ? "refuses the service token. Give the bots the server's SECRET_KEY or SERVICE_TOKEN"
        : "does not answer as Potluck. Start the server, or correct the setting";
    return { ok: false, text: `${name}, ${url}, ${advice}` };
  }
}

function checkPublicUrl(settings: Settings): Finding[] {
  const { hostname, protocol } = new URL(settings.publicUrl);
  if (settings.slack?.mode === "http" && protocol !== "https:") {
    return [{ ok: false, text: "Slack calls only HTTPS addresses. Put PUBLIC_URL behind HTTPS, or use Socket Mode" }];
  }
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(hostname) || localUrl(settings) === settings.publicUrl;
  return isLocal
    ? [{ ok: true, text: "Links will open on this machine or network alone. For friends elsewhere, set PUBLIC_URL" }]
    : [];
}

async function runChecks(settings: Settings): Promise<Finding[]> {
  const { discord, slack, publicUrl, apiUrl } = settings;
  return [
    await checkAddress("PUBLIC_URL", publicUrl, settings),
    ...(apiUrl ? [await checkAddress("API_URL", apiUrl, settings)] : []),
    ...checkPublicUrl(settings),
    ...(discord ? await (await import("../../../bot/discord/check.ts")).checkDiscord(discord) : []),
    ...(slack ? await (await import("../../../bot/slack/check.ts")).checkSlack(slack, publicUrl) : []),
  ];
}

/** Resolves to true when every check passed. */
export async function doctor(settings: Settings): Promise<boolean> {
  const findings = await runChecks(settings);
  for (const { ok, text } of findings) console.log(`${ok ? "ok  " : "MEND"} ${text}`);
  if (configuredPlatforms(settings).length === 0) console.log("No bot is set up, so there are no tokens to check.");
  return findings.every(({ ok }) => ok);
}

/** The same checks for a running server. With bots they get a process, since their libraries would stay in its memory. */
export async function checksForServer(settings: Settings): Promise<Finding[]> {
  if (configuredPlatforms(settings).length === 0) return runChecks(settings);
  const env = { ...process.env, PUBLIC_URL: settings.publicUrl, SERVICE_TOKEN: loadServiceToken(settings) };
  const printed = await new Promise<string>((resolve) => {
    const args = [join(packageRoot, "bin/potluck.js"), "doctor"];
    execFile(process.execPath, args, { env, timeout: ALL_CHECKS_TIMEOUT_MS }, (_, stdout) => resolve(stdout));
  });
  const findings = Array.from(printed.matchAll(/^(ok {2}|MEND) (.*)/gm), ([, mark, text = ""]) => ({
    ok: mark !== "MEND",
    text,
  }));
  return findings.length > 0
    ? findings
    : [{ ok: false, text: "The checks did not finish. Run `potluck doctor` on the server" }];
}
