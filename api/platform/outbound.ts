import { lookup } from "node:dns";
import type { LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import type { Agent } from "undici";
import { invalid } from "./errors.ts";
import { DeliveryFailure } from "./outbox/delivery-job.ts";
import type { Settings } from "./settings.ts";

/* Requests to addresses that users give, which must never reach the host's own network. */

const TIMEOUT_MS = 10_000;
const MOST_ANSWER_BYTES = 64 * 1024;
const NOT_PUBLIC = "must be on the public internet, not on a private network";
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
/** A name with no dot, or with an ending that is set aside for local networks. */
const LOCAL_NAME = /^[^.:]+\.?$|\.(localhost|local|internal|home\.arpa)\.?$/;

type Exceptions = Pick<Settings, "outboundAllow">;

export function isPublicIp(text: string): boolean {
  const ip = ipaddr.process(text);
  return ip.range() === "unicast" && (ip.kind() === "ipv4" || ip.match(GLOBAL_IPV6));
}

/** What the address alone shows to be wrong. An IP is connected to without a look-up, so it is checked here. */
function problemWith(url: URL): string | undefined {
  if (url.protocol !== "https:") return "must start with https://";
  const host = url.hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(host) && !isPublicIp(host) ? NOT_PUBLIC : undefined;
}

const isExcepted = ({ outboundAllow }: Exceptions, url: URL): boolean => outboundAllow.includes(url.origin);

/** Returns the address in its standard form, or refuses `field`. Where a name leads is checked on each connection. */
export function validOutboundUrl(settings: Exceptions, field: string, text: string): string {
  if (!URL.canParse(text)) throw invalid(field, "The address must be whole, like https://example.com/potluck");
  const url = new URL(text);
  if (url.username || url.password) throw invalid(field, "The address cannot hold a user name or password.");
  if (isExcepted(settings, url)) return url.href;
  const problem = problemWith(url) ?? (LOCAL_NAME.test(url.hostname) ? NOT_PUBLIC : undefined);
  if (problem) throw invalid(field, `The address ${problem}.`);
  return url.href;
}

/** The socket connects to the very IPs that were checked, so a name cannot change its answer in between. */
const lookupPublic: LookupFunction = (hostname, options, done) =>
  lookup(hostname, { ...options, all: true }, (error, found) => {
    if (error) done(error, []);
    else if (found.every(({ address }) => isPublicIp(address))) done(null, found);
    else done(new DeliveryFailure(`the address ${NOT_PUBLIC}`), []);
  });

/** Loaded on first use, since many hosts never send anything. */
async function createAgents(): Promise<Record<"guarded" | "excepted", Agent>> {
  const { Agent } = await import("undici");
  return {
    // With `autoSelectFamily`, a socket always asks its look-up for a list.
    guarded: new Agent({ connect: { lookup: lookupPublic, autoSelectFamily: true } }),
    excepted: new Agent(),
  };
}
let agents: ReturnType<typeof createAgents> | undefined;

/** An error's own message may quote the address, so only its code is kept. */
function failureOf(error: unknown): DeliveryFailure {
  if (error instanceof DeliveryFailure) return error;
  const { name, code } = error as NodeJS.ErrnoException;
  if (name === "TimeoutError" || code === "UND_ERR_CONNECT_TIMEOUT") return new DeliveryFailure("no answer in time");
  if (code === "ENOTFOUND") return new DeliveryFailure("no server has that name");
  return new DeliveryFailure(`the connection failed (${code ?? name})`);
}

interface OutboundPost {
  headers: Record<string, string>;
  body: string | Uint8Array;
  timeoutMs?: number;
}

/** Sends one POST and returns the answer's status, following no redirect. With no answer, it throws a `DeliveryFailure`. */
export async function postOutbound(
  settings: Exceptions,
  address: string,
  { headers, body, timeoutMs = TIMEOUT_MS }: OutboundPost,
): Promise<number> {
  const url = new URL(address);
  const excepted = isExcepted(settings, url);
  const problem = excepted ? undefined : problemWith(url);
  if (problem) throw new DeliveryFailure(`the address ${problem}`);
  agents ??= createAgents();
  const agent = (await agents)[excepted ? "excepted" : "guarded"];
  try {
    const answer = await agent.request({
      method: "POST",
      origin: url.origin,
      path: url.pathname + url.search,
      headers: { "user-agent": "Potluck", ...headers },
      body,
      signal: AbortSignal.timeout(timeoutMs),
    });
    await answer.body.dump({ limit: MOST_ANSWER_BYTES });
    return answer.statusCode;
  } catch (error) {
    throw failureOf(error);
  }
}
