import { expect, test } from "vitest";
import { worldForFile } from "../../../tests/support/world.ts";
import { users } from "../../accounts/tables.ts";
import { createApp } from "../../app.ts";
import { SHELL_HEADER } from "../../contract/shell-header.ts";

const world = worldForFile();
const PAGE = "https://bets.example.com";
const warnings = () => world.logLines.map((line) => JSON.parse(line)).filter(({ level }) => level === "warn");

const joinAsGuest = (app, host) =>
  app.request(`http://${host}/api/auth/guest`, {
    method: "POST",
    headers: { origin: PAGE, "content-type": "application/json", [SHELL_HEADER]: "1" },
    body: JSON.stringify({ name: "Ana" }),
  });

test("without PUBLIC_URL, the shell is refused before it makes an account if the proxy drops Host", async () => {
  const answer = await joinAsGuest(createApp(world.deps), "127.0.0.1:3000");
  expect(answer.status).toBe(403);
  expect(await answer.json()).toEqual({ code: "wrong_origin", error: expect.stringContaining(`PUBLIC_URL=${PAGE}`) });
  expect(await world.deps.db.$count(users)).toBe(0);
  expect(warnings()).toMatchObject([{ origin: PAGE, msg: expect.stringContaining("set PUBLIC_URL") }]);
});

test("if the proxy keeps Host it works, and the log says once that links lead to localhost", async () => {
  const app = createApp(world.deps);
  for (const _ of [1, 2]) expect((await joinAsGuest(app, "bets.example.com")).headers.has("set-cookie")).toBe(true);
  expect(warnings().filter(({ msg }) => msg.includes("links lead to localhost"))).toHaveLength(1);
});
