import { expect, test } from "vitest";
import { worldForFile } from "../../../tests/support/world.ts";
import { kindNames } from "../../contract/vocabulary.ts";
import { createDemoDriver, emailOf } from "./driver.ts";
import { playStory } from "./story.ts";

const world = worldForFile();

test("the demo's printed sign-in finds bets in every state, and money in every pocket", async () => {
  const password = "demo-secret";
  const { group } = await playStory(createDemoDriver(world.deps, password));
  const ana = world.playerOf(await world.visitor("POST /auth/login", { body: { email: emailOf("Ana"), password } }));
  const { bets } = await ana.api("GET /bets/my", { query: { limit: 100 } });
  const states = new Set(bets.map(({ status, final }) => `${status}${final ? ", final" : ""}`));
  expect(states).toEqual(new Set(["active", "pending", "disputed", "resolved", "resolved, final", "cancelled, final"]));
  const { bets: suggested } = await ana.api("GET /bets/suggested");
  expect(new Set([...bets, ...suggested].map(({ kind }) => kind))).toEqual(new Set(kindNames));
  expect(await ana.money()).not.toContain(0);

  const params = { id: group.code };
  const { rows } = await world.visitor("GET /groups/{id}/table", { params });
  expect(new Set(rows.map(({ rank }) => rank)).size).toBeGreaterThan(4);
  expect((await world.visitor("GET /groups/{id}/bets", { params })).bets).toMatchObject([
    { kind: "number" },
    { pool: { decided: 9, next: { round: "Week 4" }, leaders: 1 } },
  ]);
});
