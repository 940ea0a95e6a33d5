import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { openTestDatabase } from "../../../tests/support/database.ts";
import { packageRoot } from "../package-root.ts";
import { rowsOf } from "./database.ts";

const ourFunctions = sql`pg_proc where pronamespace = 'public'::regnamespace`;
const definitions = sql`select replace(definition, chr(13), '') as definition from (
  select pg_get_functiondef(oid) from ${ourFunctions}
  union all select pg_get_triggerdef(oid) from pg_trigger where not tgisinternal) each (definition) order by 1`;

test("drizzle/functions.sql holds exactly the functions and triggers that the migrations leave", async () => {
  const { db, close } = await openTestDatabase();
  onTestFinished(close);
  const migrated = await rowsOf(db, definitions);
  for (const { signature } of await rowsOf(db, sql`select oid::regprocedure::text as signature from ${ourFunctions}`)) {
    await db.execute(sql.raw(`drop function ${signature} cascade`));
  }
  const file = readFileSync(join(packageRoot, "drizzle/functions.sql"), "utf8");
  await db.execute(sql.raw(`do $file$ begin execute $text$${file}$text$; end $file$`));
  expect(await rowsOf(db, definitions)).toEqual(migrated);
});
