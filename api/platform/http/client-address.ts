import { isIPv4, isIPv6 } from "node:net";
import type { Context } from "hono";

/** Some proxies write a port, as in `192.0.2.1:5000` or `[2001:db8::1]:5000`, which changes with every connection. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;
const IPV4_MAPPED = "::ffff:";

function groupsOf(ipv6: string): number[] {
  // URL writes every spelling one way: hexadecimal throughout, with at most one run of zeros left out.
  const spelled = new URL(`http://[${ipv6.replace(/%.*/, "")}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = spelled.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].map((group) => Number.parseInt(group, 16));
}

/** One name for everything that one subscriber can call from: an IPv4 address, or a whole IPv6 /64. */
function networkOf(written: string): string | undefined {
  // A server that listens on IPv6 too sees every IPv4 peer in this form, so it is worth the short cut.
  const unmapped = written.startsWith(IPV4_MAPPED) ? written.slice(IPV4_MAPPED.length) : written;
  if (isIPv4(unmapped)) return unmapped;
  const address = written.replace(WITH_PORT, "$1$2");
  if (!isIPv6(address)) return isIPv4(address) ? address : undefined;
  const groups = groupsOf(address);
  const hex = groups.map((group) => group.toString(16));
  if (hex.slice(0, 6).join(":") !== "0:0:0:0:0:ffff") return `${hex.slice(0, 4).join(":")}::/64`;
  return groups
    .slice(6)
    .flatMap((group) => [group >> 8, group & 255])
    .join(".");
}

/**
 * The address that rate limits count. Anyone can write X-Forwarded-For, so only the entries added by our own proxies,
 * counted from the right, are believed. An entry that is no address counts as the proxy itself.
 */
export function clientAddress(http: Context, trustedProxies: number): string {
  const forwarded = trustedProxies > 0 ? http.req.header("x-forwarded-for")?.split(",") : undefined;
  const [entry = ""] = forwarded?.slice(-trustedProxies) ?? [];
  return (entry && networkOf(entry.trim())) || (networkOf(http.env?.incoming?.socket.remoteAddress ?? "") ?? "local");
}
