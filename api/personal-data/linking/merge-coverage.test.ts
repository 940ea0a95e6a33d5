import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { columnsHolding, doEverything, personColumns } from "../../../tests/support/everything.ts";
import { inChat, link } from "../../../tests/support/linking.ts";
import { worldForFile } from "../../../tests/support/world.ts";
import { rowsOf } from "../../platform/database/database.ts";

const world = worldForFile();

test("joining two accounts handles every column that names a person", async () => {
  const chat = await inChat(world);
  await doEverything(world, chat);
  const filled = await columnsHolding(world, chat.id);
  const untried = (await personColumns(world)).filter((name) => !filled.includes(name));
  expect(untried, "Handle these in mergeAccounts and fill them in doEverything, or add them to notPeople").toEqual([]);

  await link(await chat.again(), await world.player());
  // Keys are copied, and the originals swept: see `mergeKeys`.
  expect(await columnsHolding(world, chat.id)).toEqual(["idempotency_keys.user_id"]);
});

test("every column that refers to a person starts an index, so removing one reads no whole table", async () => {
  const unindexed = sql`select conname from pg_constraint where confrelid = 'users'::regclass
    and not exists (select from pg_index where indrelid = conrelid and indkey[0] = conkey[1] 
      and (indpred is null or pg_get_expr(indpred, indrelid) = format('(%s IS NOT NULL)', pg_get_indexdef(indexrelid, 1, true))))`;
  expect(await rowsOf(world.deps.db, unindexed)).toEqual([]);
});
