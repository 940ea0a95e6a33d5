import { expect, test } from "vitest";
import { worldForFile } from "../../../tests/support/world.ts";

const LISTED = "https://club.example.com";
const world = worldForFile({ FEDERATION_ORIGINS: `https://other.example.com, ${LISTED}` });

const preflight = (origin) =>
  world.request("OPTIONS", "/api/bets", { headers: { origin, "access-control-request-method": "POST" } });
const corsHeaders = ({ headers }) =>
  Object.fromEntries([...headers].filter(([name]) => name.startsWith("access-control")));

test("a listed origin may send a token and an idempotency key, and never credentials", async () => {
  const answer = await preflight(LISTED);
  expect(answer.status).toBe(204);
  expect(corsHeaders(answer)).toEqual({
    "access-control-allow-origin": LISTED,
    "access-control-allow-headers": "Authorization,Content-Type,Idempotency-Key,Potluck-Repeat-For",
    "access-control-allow-methods": "GET,POST,PUT,PATCH,DELETE",
    "access-control-expose-headers": "Retry-After",
    "access-control-max-age": "600",
  });
});

test.each([
  ["GET", "/api/auth/session", 200],
  ["GET", "/api/live", 200],
  ["GET", "/api/wallet", 401],
  ["POST", "/api/auth/login", 400],
  ["GET", "/api/nothing", 404],
])("a listed origin can read %s %s, a %i", async (method, path, status) => {
  const answer = await world.request(method, path, { headers: { origin: LISTED } });
  expect(answer.status).toBe(status);
  expect(corsHeaders(answer)).toEqual({
    "access-control-allow-origin": LISTED,
    "access-control-expose-headers": "Retry-After",
  });
});

test.each(["https://blog.example.com", "http://club.example.com", `${LISTED}:8443`, `${LISTED}.test`, "null"])(
  "%s is allowed nothing, and its preflight names the setting",
  async (origin) => {
    const refused = await preflight(origin);
    expect(refused).toMatchObject({ status: 403, json: { error: expect.stringContaining("FEDERATION_ORIGINS") } });
    expect(corsHeaders(refused)).toEqual({});
    for (const path of ["/api/auth/session", "/remote/remote-entry.js"]) {
      expect(corsHeaders(await world.request("GET", path, { headers: { origin } }))).toEqual({});
    }
  },
);

test.each([{ origin: LISTED }, {}])(
  "a cache keeps the remote's files apart by origin, asked with %o",
  async (headers) => {
    const answer = await world.request("GET", "/remote/remote-entry.js", { headers });
    expect(answer.headers.get("vary")).toContain("Origin");
  },
);

test("a listed origin neither gets the shell's cookie nor acts by it", async () => {
  const headers = { origin: LISTED, "content-type": "application/json" };
  const guest = await world.request("POST", "/api/auth/guest", { headers, body: { name: "Ana" } });
  expect([guest.status, guest.headers.get("set-cookie")]).toEqual([201, null]);

  const cookie = `potluck_session=${guest.json.token}`;
  const byCookie = await world.request("POST", "/api/bets", { headers: { ...headers, cookie }, body: world.betBody() });
  expect(byCookie.json.code).toBe("wrong_origin");
});

test("the shell's pages and the host's commands are not opened to a listed origin", async () => {
  for (const path of ["/dashboard", "/host/audit"]) {
    expect(corsHeaders(await world.request("GET", path, { headers: { origin: LISTED } }))).toEqual({});
  }
});
