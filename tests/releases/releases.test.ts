import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";
import { fullCostHashesForFile } from "./full-cost-hashes.ts";
import { testRecording } from "./recording-tests.ts";

fullCostHashesForFile();
const released = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [name, join(import.meta.dirname, name)]);

describe.each(released)("what was recorded from %s", testRecording);
