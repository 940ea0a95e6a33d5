import { Readable } from "node:stream";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { type Receiver, startReceiver } from "../../tests/support/receiver.ts";
import { isPublicIp, postOutbound, validOutboundUrl } from "./outbound.ts";

const noExceptions = { outboundAllow: [] };

test("only IPs of the public internet are public", () => {
  const open = ["8.8.8.8", "172.32.0.1", "2606:4700::1111", "::ffff:8.8.8.8"];
  const closedV4 = ["0.0.0.0", "127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1"];
  const closedV6 = ["::", "::1", "::7f00:1", "::ffff:10.0.0.1", "fd00::1", "fe80::1", "64:ff9b::a00:1", "2002:a00:1::"];
  expect([...open, ...closedV4, ...closedV6, "224.0.0.1", "ff02::1"].filter(isPublicIp)).toEqual(open);
});

test.each([
  ["example.com/hook", "must be whole"],
  ["http://example.com", "must start with https://"],
  ["https://ana:secret@example.com", "user name or password"],
  ["https://localhost", "private network"],
  ["https://nas.local./hook", "private network"],
  ["https://2130706433", "private network"],
  ["https://0x7f.1", "private network"],
  ["https://[::ffff:192.168.0.1]", "private network"],
])("%s is refused, with its cause", (address, cause) => {
  expect(() => validOutboundUrl(noExceptions, "url", address)).toThrow(cause);
});

test("a public address is accepted, and an exception holds for its own origin alone", () => {
  const settings = { outboundAllow: ["http://nas:8080"] };
  expect(validOutboundUrl(settings, "url", " HTTPS://Example.com/a b")).toBe("https://example.com/a%20b");
  expect(validOutboundUrl(settings, "url", "https://[2606:4700::1111]/")).toBe("https://[2606:4700::1111]/");
  expect(validOutboundUrl(settings, "url", "http://nas:8080/hook")).toBe("http://nas:8080/hook");
  expect(() => validOutboundUrl(settings, "url", "http://nas:8081/hook")).toThrow("https://");
});

describe("posting", () => {
  let receiver: Receiver;
  beforeEach(async () => {
    receiver = await startReceiver();
  });
  afterEach(() => receiver.close());
  const message = { headers: {}, body: "hello" };
  const post = (path: string, timeoutMs?: number) =>
    postOutbound({ outboundAllow: [receiver.origin] }, receiver.origin + path, { ...message, timeoutMs });

  test("a private server is not connected to, by its IP or by a name that leads to it", async () => {
    const { port } = new URL(receiver.origin);
    for (const host of ["127.0.0.1", "localhost"]) {
      await expect(postOutbound(noExceptions, `https://${host}:${port}`, message)).rejects.toThrow("private network");
    }
    await expect(postOutbound(noExceptions, receiver.origin, message)).rejects.toThrow("https://");
    expect(receiver.connections).toBe(0);
  });

  test("a redirect is not followed", async () => {
    receiver.answers.set("/old?a=1", (response) => response.writeHead(307, { location: "/new" }).end());
    expect(await post("/old?a=1")).toBe(307);
    expect(receiver.received).toMatchObject([{ path: "/old?a=1", body: "hello" }]);
  });

  test("silence is given up on, and an endless answer is cut off", async () => {
    receiver.answers.set("/silent", () => {});
    await expect(post("/silent", 50)).rejects.toThrow("no answer in time");
    const endless: Readable = new Readable({ read: () => endless.push("x".repeat(1000)) });
    receiver.answers.set("/endless", (response) => endless.pipe(response));
    expect(await post("/endless", 3_600_000)).toBe(200);
  });
});
