import { expect, test } from "vitest";
import { worldForFile } from "../../tests/support/world.ts";

const world = worldForFile();
const lookAlikes = [
  "Former player",
  " FORMER  Player",
  "Former\u00a0pla\u200byer",
  "Ｆormer_player.",
  "Fórmer\u2800player",
];

test.each(lookAlikes)("nobody can choose the name of deleted accounts, typed as %j", async (name) => {
  const refused = (call, field) =>
    expect(call).rejects.toMatchObject({ status: 400, field, message: expect.stringContaining("deleted accounts") });
  const credentials = { email: "ana@example.com", password: "correct horse" };
  await refused(world.player(name), "name");
  await refused(world.visitor("POST /auth/register", { body: { name, ...credentials } }), "name");
  const ana = await world.player("Former player of the year");
  for (const field of ["name", "display_name"]) {
    await refused(ana.api("PUT /users/me/profile", { body: { [field]: name } }), field);
  }
});

test("someone who has that name in chat gets an account under another", async () => {
  const body = { platform: "discord", spaceId: "1", userId: "2", name: "former Player" };
  expect(await world.service("POST /chat/sessions", { body })).toMatchObject({ user: { display_name: "Player" } });
});
