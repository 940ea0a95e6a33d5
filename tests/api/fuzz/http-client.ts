import { once } from "node:events";
import { Agent, createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { getRequestListener } from "@hono/node-server";
import { afterAll, beforeAll, expect } from "vitest";
import type { World } from "../../support/world.ts";
import { jsonOf } from "./hostile.ts";

/** A request with no answer after this long has hung, however busy the machine is. */
const HANG_MS = 60_000;
/** Node refuses a request whose head is over 16 kB, before Potluck sees it. */
const LONGEST_PART = 7000;

/** Marks text that goes into a path or a query without being encoded. */
export class Encoded extends String {}

/** Percent-encodes any text, where `encodeURIComponent` would throw. */
export function encode(value): string {
  if (value instanceof Encoded) return `${value}`;
  const written = typeof value === "string" ? value : jsonOf(value);
  return new URLSearchParams({ v: written }).toString().slice(2, LONGEST_PART).replaceAll("+", "%20");
}

export function withQuery(path: string, query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `${path}?${given.map(([name, value]) => `${name}=${encode(value)}`).join("&")}` : path;
}

/** Calls the world's app through a real socket, since a `Request` would tidy or refuse much of what a caller can send. */
export function httpClientForFile(world: World) {
  const listener = getRequestListener((...call) => world.app.fetch(...call), { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: 0, maxHeaderSize: 65_536 }, listener);
  const agent = new Agent({ keepAlive: true });
  beforeAll(async () => void (await once(server.listen(0, "127.0.0.1"), "listening")));
  afterAll(() => {
    agent.destroy();
    server.close();
  });

  /** Fails the test on a hang, a server error, or a refusal of the API's that is not in the one shape. */
  return async function send(method: string, path: string, { token, headers, body } = {}) {
    const sent = body === undefined || typeof body === "string" || body instanceof Uint8Array ? body : jsonOf(body);
    const what = `${method} ${path.slice(0, 300)} ${JSON.stringify(headers ?? {}).slice(0, 200)} ${sent?.slice(0, 500) ?? ""}`;
    const asking = request({
      host: "127.0.0.1",
      port: server.address().port,
      // The server may hang up on a large body that it did not read.
      agent: sent?.length > 10_000 ? false : agent,
      method,
      path,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        "content-length": Buffer.byteLength(sent ?? ""),
        ...headers,
      },
      timeout: HANG_MS,
    });
    asking.on("timeout", () => asking.destroy(new Error(`No answer to ${what}`)));
    const logged = world.logLines.length;
    const [response] = await once(asking.end(sent), "response");
    asking.on("error", () => {});
    const type = response.headers["content-type"] ?? "";
    const answer = type === "text/event-stream" ? void response.destroy() : await text(response);
    const json =
      type.includes("json") && answer && !response.headers["content-encoding"] ? JSON.parse(answer) : undefined;

    const status = response.statusCode;
    const causes = world.logLines.splice(logged).filter((line) => line.includes('"level":"error"'));
    // oEmbed must answer 501 to a format that it lacks, and a HEAD answer has no body to say so.
    const isUnknownFormat = json?.code === "not_implemented" || (method === "HEAD" && status === 501);
    const isFault = causes.length > 0 || (status >= 500 && !isUnknownFormat);
    expect.soft(isFault, `${status} for ${what}\n${causes.join().slice(0, 1000)}`).toBe(false);
    // A path such as /api/.. leads out of the API.
    const isApiCall = path.startsWith("/api/") && new URL(path, "http://127.0.0.1").pathname.startsWith("/api/");
    if (status >= 400 && isApiCall && method !== "HEAD" && type) {
      expect(json, what).toMatchObject({ error: expect.any(String), code: expect.any(String) });
    }
    return { status, json, text: answer };
  };
}
