import { expect, test } from "vitest";
import { describeReport } from "../../scripts/soak/describe.ts";
import { runSoak } from "../../scripts/soak/run-soak.ts";
import { isQuickRun } from "../support/quick-run.ts";

test("the embedded database loses no cent when its server is killed", async ({ signal }) => {
  const { passed, text } = describeReport(
    await runSoak({ seed: 1, calls: isQuickRun ? 400 : 1000, faults: 3, database: "embedded", signal }),
  );
  expect(passed, text).toBe(true);
});
