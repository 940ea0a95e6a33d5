import { expect, test } from "vitest";
import { startSession } from "../../api/accounts/sessions/sessions.ts";
import { endpoints } from "../../api/contract/endpoints.ts";
import { worldForFile } from "../support/world.ts";
import { newScene, table } from "./access-scene.ts";
import { everywhere, roles } from "./access-table.ts";

const world = worldForFile();

test("every route under /api is an endpoint of the contract, a probe or the API's description", () => {
  const served = world.app.routes
    .filter(({ path }) => path.startsWith("/api/"))
    .map(({ method, path }) => `${method} ${path.slice(4).replace(/:(\w+)/g, "{$1}")}`);
  const others = served.filter((name) => !(name in endpoints));
  const middleware = ["ALL", "POST", "PUT", "PATCH", "DELETE"].map((method) => `${method} /*`);
  expect(new Set(others)).toEqual(
    new Set(["GET /health", "GET /ping", "GET /test", "GET /openapi.json", "GET /docs", ...middleware]),
  );
});

test.each(Object.keys(endpoints))("who may %s", async (name) => {
  const row = table[name];
  if (!row) throw new Error(`Give ${name} a row in tests/api/access.`);
  const [method, pattern] = name.split(" ");

  async function call(scene, token, { params, query, body, headers } = {}) {
    const path = pattern.replace(/\{(\w+)\}/g, (_, param) => params?.[param] ?? scene.bet.id);
    return world.request(method, `/api${path}?${new URLSearchParams(query)}`, { token, body, headers });
  }

  const statuses = [];
  let scene = await newScene(world);
  for (const role of roles) {
    const { status } = await call(
      scene,
      scene[role]?.token,
      (await row.given?.({ ...scene, caller: scene[role] })) ?? {},
    );
    statuses.push(status < 300 ? 200 : status);
    if (row.given || (method !== "GET" && status < 300)) scene = await newScene(world);
  }
  expect(statuses).toEqual(row.gets);

  if (endpoints[name].session === "none") return;
  // The service token is no user: it is accepted by the bots' endpoints, and elsewhere counts as signed out.
  const asService = await call(scene, world.serviceToken);
  if (endpoints[name].session === "service") return expect(asService.status).not.toBe(401);
  if (!endpoints[name].session) expect(asService.status).toBe(401);
  const admitted = [];
  for (const kind of everywhere) {
    const { json } = await call(scene, await startSession(world.deps.db, scene.stranger.id, kind, "test"));
    if (json?.code !== "session_not_admitted") admitted.push(kind);
  }
  expect(admitted).toEqual(row.also ?? []);
});
