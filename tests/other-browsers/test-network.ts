import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";

/** The address of a page on another site, which the network itself serves. */
export const POST_URL = "http://blog.test/post";

export type TestNetwork = Awaited<ReturnType<typeof startTestNetwork>>;

/**
 * A proxy that is all the network a browser has. It finds these origins on loopback, which gives Firefox and WebKit
 * the `.test` names that Chromium takes from a flag, and it refuses the calls that a browser makes to its maker.
 */
export async function startTestNetwork(origins: string[]) {
  let post = "";
  const proxy = createServer((incoming, response) => {
    if (incoming.url === POST_URL) return response.setHeader("Content-Type", "text/html; charset=utf-8").end(post);
    const url = new URL(incoming.url ?? "", POST_URL);
    if (!origins.includes(url.origin)) return response.writeHead(502).end();
    const { method, headers } = incoming;
    const path = url.pathname + url.search;
    const outgoing = request({ host: "127.0.0.1", port: url.port, path, method, headers, agent: false }, (answer) => {
      response.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
      pipeline(answer, response, () => {});
    });
    outgoing.on("error", () => response.destroy());
    incoming.pipe(outgoing);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return {
    address: `127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    setPost: (html: string) => (post = html),
    async close() {
      proxy.closeAllConnections();
      await once(proxy.close(), "close");
    },
  };
}
