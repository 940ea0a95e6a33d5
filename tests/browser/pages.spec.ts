import { shellRoutes } from "../../api/contract/shell-routes.ts";
import { sampleBet } from "../support/journey.ts";
import { expect, test } from "./fixtures.ts";

test("each route's HTML preloads its page and its widgets, and cannot be framed", async ({ server, newPlayer }) => {
  const { api, token } = await newPlayer();
  const { betId } = await api("POST /bets", { body: sampleBet() });
  for (const route of shellRoutes.filter(({ path }) => !path.startsWith("/b/"))) {
    for (const path of [route.path, `${route.path}/`].filter((path) => path !== "//")) {
      const headers = { cookie: `potluck_session=${token}` };
      const response = await fetch(server.localUrl + path.replace("/bet/:id", `/bet/${betId}`), { headers });
      const html = await response.text();
      expect(response.status, path).toBe(200);
      expect(html).toContain(`href="/assets/${route.page}-page-`);
      for (const widget of route.widgets) expect(html).toContain(`href="/widgets/assets/${widget}-`);
      expect(html.includes('href="/widgets/'), path).toBe(route.widgets.length > 0);
      expect(response.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
      expect(response.headers.get("strict-transport-security")).toBeNull();
      expect(response.headers.get("cross-origin-opener-policy")).toBeNull();
    }
  }
});

test("an unknown page is a 404 with the shell, and an unknown file or call is one without", async ({ server }) => {
  const types = {
    "/nowhere": "text/html",
    "/b/no-such-code": "text/html",
    "/b/%00": "text/html",
    "/b/%E0%A4%A": "text/html",
    "/manifest.json": "text/html",
    "/assets/gone.js": "text/plain",
    "/assets/..%2F..%2F..%2Fpackage.json": "text/plain",
    "/api/nowhere": "application/json",
  };
  for (const [path, type] of Object.entries(types)) {
    const { status, headers } = await fetch(server.localUrl + path);
    expect([path, status, headers.get("content-type")?.split(";")[0]]).toEqual([path, 404, type]);
  }
});

test("only a public bet's share page may be indexed", async ({ server, newPlayer }) => {
  const { api } = await newPlayer();
  for (const visibility of ["public", "friends", "link"] as const) {
    const { betId } = await api("POST /bets", { body: { ...sampleBet(), visibility } });
    const { shareCode } = await api("POST /bets/{id}/share", { params: { id: betId } });
    const { status, headers } = await fetch(`${server.localUrl}/b/${shareCode}`);
    expect([status, headers.get("x-robots-tag")]).toEqual([200, visibility === "public" ? null : "noindex"]);
  }
});

test("a hashed file is cached for good, in the best encoding that the client accepts", async ({ server }) => {
  const html = await (await fetch(server.localUrl)).text();
  const url = server.localUrl + html.match(/src="(\/assets\/[^"]+)"/)?.[1];
  const bodies = new Set<string>();
  const encodings = { "gzip, deflate, br": "br", "gzip, deflate": "gzip", "gzip, br;q=0": "gzip", identity: null };
  for (const [accepted, expected] of Object.entries(encodings)) {
    const response = await fetch(url, { headers: { "accept-encoding": accepted } });
    expect(response.headers.get("content-encoding"), accepted).toBe(expected);
    expect(response.headers.get("cache-control")).toContain("immutable");
    bodies.add(await response.text());
  }
  expect(bodies.size).toBe(1);
});
