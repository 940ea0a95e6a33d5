import { expect, test } from "vitest";
import { describeReport } from "../../scripts/soak/describe.ts";
import { runSoak } from "../../scripts/soak/run-soak.ts";
import { isQuickRun } from "../support/quick-run.ts";

test("two replicas lose no cent through one fault of each kind", async ({ signal }) => {
  const { passed, text } = describeReport(
    await runSoak({ seed: 1, calls: isQuickRun ? 1000 : 2500, faults: 5, database: "postgres", signal }),
  );
  expect(passed, text).toBe(true);
});
