import { beforeAll, describe, expect, test } from "vitest";
import { openTestDatabase } from "../support/database.ts";
import { scratchFolders } from "../support/scratch-folder.ts";
import { recordRelease } from "./record.ts";
import { read, testRecording } from "./recording-tests.ts";

const folder = scratchFolders()();

beforeAll(async () => {
  const database = await openTestDatabase();
  await recordRelease(database, folder).finally(database.close);
}, 400_000);

test("a recording has rows in every table", () => {
  const empty = Object.entries(read(folder, "release").tables).filter(([, { rows }]) => rows === 0);
  expect(
    empty.map(([name]) => name),
    "Fill these in tests/releases/scenes.ts",
  ).toEqual([]);
});

describe("what was recorded from this checkout", () => testRecording("this checkout", folder));
