import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { packageRoot } from "../../api/platform/package-root.ts";
import { freePort } from "../support/free-port.ts";

test("another process, whatever its id, gets no port that this one was given and has not used yet", async () => {
  const ours = await freePort();
  const script = `Object.defineProperty(process, "pid", { value: ${process.pid + 1000} });
    const { freePort } = await import("./tests/support/free-port.ts");
    for (let count = 0; count < 50; count += 1) console.log(String(await freePort()));`;
  const args = ["--import=tsx", "--input-type=module", "--eval", script];
  const theirs = execFileSync(process.execPath, args, { cwd: packageRoot, encoding: "utf8" }).trim().split("\n");
  expect(theirs).toHaveLength(50);
  expect(theirs).not.toContain(String(ours));
});
