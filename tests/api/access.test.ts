import { expect, test } from "vitest";
import { startSession } from "../../api/accounts/sessions/sessions.ts";
import { endpoints } from "../../api/contract/endpoints.ts";
import { givenHost } from "../support/hosts.ts";
import { worldForFile } from "../support/world.ts";
import { needServer } from "./access/host.ts";
import { newGroupScene, newScene, table } from "./access-scene.ts";
import { everywhere, groupRoles, roles } from "./access-table.ts";

const world = worldForFile();

test("every route under /api is an endpoint of the contract, a probe, the API's description or a mail's link", () => {
  const served = world.app.routes
    .filter(({ path }) => path.startsWith("/api/"))
    .map(({ method, path }) => `${method} ${path.slice(4).replace(/:(\w+)/g, "{$1}")}`);
  const others = served.filter((name) => !(name in endpoints));
  const middleware = ["ALL", "POST", "PUT", "PATCH", "DELETE"].map((method) => `${method} /*`);
  expect(new Set(others)).toEqual(
    new Set([
      "GET /health",
      "GET /ping",
      "GET /test",
      "GET /openapi.json",
      "GET /docs",
      "GET /notifications/unsubscribe",
      ...middleware,
    ]),
  );
});

function call(name, scene, token, { params, query, body, headers } = {}) {
  const [method, pattern] = name.split(" ");
  const path = pattern.replace(/\{(\w+)\}/g, (_, param) => params?.[param] ?? scene.bet.id);
  return world.request(method, `/api${path}?${new URLSearchParams(query)}`, { token, body, headers });
}

/**
 * Makes the call as each role, in a scene that no earlier call has changed. Also returns the last scene.
 * A refused call leaves its scene and input to the next role, whose success then shows that the input was sound.
 */
async function callAs(name, roleNames, makeScene) {
  async function prepareFor(role) {
    const scene = await makeScene(world);
    return { scene, input: await table[name].given?.({ ...scene, caller: scene[role] ?? scene.stranger }) };
  }

  const statuses = [];
  let { scene, input } = await prepareFor(roleNames[0]);
  for (const role of roleNames) {
    if (statuses.at(-1) === 200 && !name.startsWith("GET")) ({ scene, input } = await prepareFor(role));
    const { status } = await call(name, scene, scene[role]?.token, input);
    statuses.push(status < 300 ? 200 : status);
  }
  return { statuses, scene };
}

const aboutGroupsOrBets = Object.keys(endpoints).filter((name) => / \/(groups|bets\/\{id\}|bets$)/.test(name));

test.each(aboutGroupsOrBets)("who in and around a group may %s", async (name) => {
  const { gets, inGroup = [404, 404, gets[1], gets[1]] } = table[name];
  expect((await callAs(name, groupRoles, newGroupScene)).statuses).toEqual(inGroup);
});

test.each(Object.keys(endpoints))("who may %s", async (name) => {
  const row = table[name];
  if (!row) throw new Error(`Give ${name} a row in tests/api/access.`);
  const { statuses, scene } = await callAs(name, roles, newScene);
  expect(statuses).toEqual(row.gets);

  if (endpoints[name].session === "none") return;
  // The service token is no user: it is accepted by the bots' endpoints, and elsewhere counts as signed out.
  const asService = await call(name, scene, world.serviceToken);
  if (endpoints[name].session === "service") return expect(asService.status).not.toBe(401);
  if (!endpoints[name].session) expect(asService.status).toBe(401);
  const admitted = [];
  for (const kind of everywhere) {
    const { json } = await call(name, scene, await startSession(world.deps.db, scene.stranger.id, kind, "test"));
    if (json?.code !== "session_not_admitted") admitted.push(kind);
  }
  expect(admitted).toEqual(row.also ?? []);
});

test.each(Object.keys(endpoints).filter((name) => name.includes(" /host/")))(
  "a host may %s from the website alone",
  async (name) => {
    const [scene, host] = [await newScene(world), await givenHost(world)];
    const input = await table[name].given?.(scene);
    for (const kind of everywhere) {
      const { json } = await call(name, scene, await startSession(world.deps.db, host.id, kind, "test"), input);
      expect(json.code, kind).toBe("session_not_admitted");
    }
    const { status } = await call(name, scene, host.token, input);
    expect(status < 300 ? 200 : status).toBe(needServer.includes(name) ? 501 : 200);
  },
);
