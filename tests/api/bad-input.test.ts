import { afterAll, describe, expect, test } from "vitest";
import { pushSubscriptions } from "../../api/accounts/tables.ts";
import { endpoints } from "../../api/contract/endpoints.ts";
import { diceFor, fuzzRounds, fuzzSettings } from "../support/dice.ts";
import { givenHost } from "../support/hosts.ts";
import { startIdentityProvider } from "../support/identity-provider.ts";
import { DAY, HOUR, MINUTE, worldForFile } from "../support/world.ts";
import { needServer } from "./access/host.ts";
import { newScene, table } from "./access-scene.ts";
import { roles } from "./access-table.ts";
import { corruptions, type Parts } from "./fuzz/corrupt.ts";
import { encode, httpClientForFile, withQuery } from "./fuzz/http-client.ts";
import { otherRoutes, pageRequest } from "./fuzz/pages.ts";
import { seedData } from "./fuzz/seed-data.ts";
import { jsonSchemaOf, type Sources, validValue } from "./fuzz/valid-values.ts";

const provider = await startIdentityProvider();
afterAll(() => provider.stop());
const world = worldForFile({ ...provider.env, TRUSTED_PROXIES: "1" });
const send = httpClientForFile(world);

function call(name: string, { params, query, ...rest }: Parts) {
  const [method, pattern] = name.split(" ");
  const path = pattern.replace(/\{(\w+)\}/g, (_, param) => encode(params[param]));
  return send(method, withQuery(`/api${path}`, query), rest);
}

async function openSeededWorld(name: string) {
  const dice = diceFor(name);
  return { ...(await seedData(world, dice)), dice, world };
}

/** Any call that the contract allows, by anyone who may make it, about anything in the seeded data. */
async function generatedCall(name: string, seeded: Sources & { token }): Promise<Parts> {
  const { session, admits = ["web"], query, body } = endpoints[name];
  const kind = seeded.dice.pick(admits.includes("web") ? ["web", ...admits] : admits);
  const named = (param) => seeded.realValue(param === "id" ? name.split(" ")[1] : `{${param}} ${param}`);
  return {
    token: session === "service" ? world.serviceToken : await seeded.token(kind),
    params: Object.fromEntries((name.match(/(?<=\{)\w+/g) ?? []).map((param) => [param, named(param)])),
    query: validValue(jsonSchemaOf(query), seeded),
    body: body && validValue(jsonSchemaOf(body), seeded),
  };
}

/** The call from the table of access, which succeeds, or a generated one where the table has none. */
async function validCall(name: string, seeded): Promise<Parts> {
  const { gets = [], given } = table[name] ?? {};
  if (name.includes(" /host/") && !needServer.includes(name)) {
    const scene = await newScene(world);
    const { params = { id: scene.bet.id } } = (await given?.(scene)) ?? {};
    return { ...(await generatedCall(name, seeded)), token: (await givenHost(world)).token, params };
  }
  const role = roles[gets.findLastIndex((status) => status < 400)];
  if (!role || (!given && name.startsWith("GET"))) return generatedCall(name, seeded);
  const scene = await newScene(world);
  const parts = await given?.({ ...scene, caller: scene[role] });
  return { ...parts, token: scene[role].token, params: { id: scene.bet.id, ...parts?.params } };
}

const times = (count: number) => Array.from({ length: count * fuzzRounds }).keys();

describe(`no input gets a server error or no answer (${fuzzSettings})`, { timeout: 5 * MINUTE * fuzzRounds }, () => {
  let shared: ReturnType<typeof openSeededWorld> | undefined;

  test.each(Object.keys(endpoints))("%s, wrong in one place at a time", async (name) => {
    shared ??= openSeededWorld("endpoints");
    const dice = diceFor(name);
    const seeded = { ...(await shared), dice };
    let sound = await validCall(name, seeded);
    let mayBeSpent = false;
    for (const _ of times(1)) {
      for (const corrupt of corruptions(name, endpoints[name], dice)) {
        const { status } = await call(name, corrupt(sound));
        mayBeSpent ||= status < 300 && !name.startsWith("GET");
        if (!mayBeSpent || ![401, 403, 409, 410].includes(status)) continue;
        // A wrong part that did no harm let the call through, and such a call works only once.
        seeded.forgetTokens();
        [sound, mayBeSpent] = [await validCall(name, seeded), false];
        await call(name, corrupt(sound));
      }
    }
  });

  test("odd but well-formed calls about bets in every state, while time passes, and the pages that show them", async () => {
    const endsAnAccount = ["DELETE /users/me", "POST /host/people/{id}/suspend"];
    const statuses = [];
    for (const round of times(1)) {
      const seeded = await openSeededWorld(`walk ${round}`);
      for (const stepMs of [0, HOUR, 3 * DAY, 8 * DAY]) {
        await world.skip(stepMs);
        // Nothing may be sent to the addresses that fuzzing made up.
        await world.deps.db.delete(pushSubscriptions);
        await world.runDueWork();
        // Accounts end in the last step alone, or most calls after that would get no further than a 401.
        const names = Object.keys(endpoints).filter((name) => stepMs === 8 * DAY || !endsAnAccount.includes(name));
        const { token } = await givenHost(world);
        for (const name of names.flatMap(() => seeded.dice.some(3, () => seeded.dice.pick(names)))) {
          const asHost = name.includes(" /host/") && !needServer.includes(name) && { token };
          const { status, text = "" } = await call(name, { ...(await generatedCall(name, seeded)), ...asHost });
          statuses.push(status);
          if (status === 401) seeded.forgetTokens();
          if (status < 300) seeded.notice(text);
        }
        await send("GET", `/b/${seeded.realValue("shareCode")}/card.png`);
        for (const path of ["/b", "/b", "/embed/bet", "/embed/bet"])
          await send("GET", `${path}/${seeded.realValue("shareCode")}`);
      }
    }
    // Fuzzing that never gets past validation proves little.
    expect(statuses.filter((status) => status < 300).length).toBeGreaterThan(statuses.length / 3);
  });

  test("pages, embeds, oEmbed, pictures and files", async () => {
    const statuses = new Set();
    for (const round of times(1)) {
      const seeded = await openSeededWorld(`pages ${round}`);
      for (const route of otherRoutes(world.app, endpoints)) {
        const tries = /[:*]|embed/.test(route) ? 12 : 2;
        for (let tried = 0; tried < tries; tried += 1) statuses.add((await send(...pageRequest(route, seeded))).status);
      }
    }
    expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404]));
    expect({}).not.toHaveProperty("polluted");
  });
});
