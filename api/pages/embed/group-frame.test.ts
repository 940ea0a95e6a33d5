import { randomInt } from "node:crypto";
import { gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { givenGroup } from "../../../tests/support/groups.ts";
import { worldForFile } from "../../../tests/support/world.ts";
import { limits } from "../../contract/limits.ts";

const world = worldForFile();
const frame = (path) => world.request("GET", `/embed/${path}`);

/** Chinese letters in no order, which take three bytes each and barely compress. */
const noise = (length) => String.fromCodePoint(...Array.from({ length }, () => 0x4e00 + randomInt(3000)));

test("sixty open bets and ten thousand members, with the longest texts, fit a reader's 10 kB", async () => {
  const { organiser, group } = await givenGroup(world, 0, { isPublic: true, name: noise(limits.nameLength) });
  for (let count = 0; count < 60; count += 1) {
    await organiser.create({ groupId: group.id, question: noise(limits.questionLength) });
  }
  const names = Array.from({ length: 9999 }, () => noise(limits.nameLength));
  await world.deps.db.execute(sql`
    with added as (
      insert into users (id, username, name) select 'usr_' || n, 'member' || n, name
      from json_array_elements_text(${JSON.stringify(names)}::text::json) with ordinality t(name, n)
      returning id)
    insert into group_members (group_id, user_id, role) select ${group.id}, id, 'member' from added`);

  const { text } = await frame(`group/${group.code}`);
  expect(text).toContain("55 more bets");
  expect(text).toContain("9,990 more members");
  const loader = (await world.request("GET", "/embed.js")).text;
  const bytes = gzipSync(text, { level: 9 }).length + gzipSync(loader).length;
  expect(bytes).toBeLessThanOrEqual(10_000);
});

test("`show` picks one part, the page's address works as a code, and a bad attribute is named", async () => {
  const { group } = await givenGroup(world, 0, { isPublic: true, name: "<b>Club</b>" });
  const parts = async (path) => (await frame(path)).text.match(/(?<=data-part=")\w+/g);
  expect(await parts(`group/${encodeURIComponent(`http://any.test/groups/${group.id}`)}`)).toEqual(["bets", "table"]);
  expect(await parts(`group/${group.code}?show=Table`)).toEqual(["table"]);
  expect((await frame(`group/${group.code}`)).text).not.toContain("<b>Club");
  for (const [path, advice] of [
    [`group/${group.code}?show=all`, "Use bets or table"],
    [`group/${encodeURIComponent(group.inviteUrl)}`, "not to its invitation link"],
    ["group/", "needs its code"],
    ["create?group=my+club", "group cannot be “my club”"],
  ]) {
    expect(await frame(path)).toMatchObject({ status: 400, text: expect.stringContaining(advice) });
  }
});
