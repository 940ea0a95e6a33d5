import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { scratchFolders } from "../../tests/support/scratch-folder.ts";
import { ProcessKilled, sideProcess } from "./side-process.ts";

const newFolder = scratchFolders();

/** Answers with its process id, after running the job's code. */
function givenProgram() {
  const file = join(newFolder(), "program.mjs");
  writeFileSync(
    file,
    `import { answerJobs } from "${new URL("side-process.ts", import.meta.url)}";
    answerJobs(async ({ code }, giveUp) => (await eval(code), process.pid));`,
  );
  return { file: pathToFileURL(file), nodeFlags: ["--import=tsx"] };
}

const expectEnded = (pid) => expect(() => process.kill(pid, 0)).toThrow("ESRCH");

test("jobs share a process, which ends before another program starts", async () => {
  const [run, one, other] = [sideProcess(), givenProgram(), givenProgram()];
  const [first, second, third] = await Promise.all([run(one, {}), run(one, {}), run(other, {})]);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
  expectEnded(first);
  await vi.waitFor(() => expectEnded(third), 30_000);
});

test("a process that gives up, is killed or fails does not take the next job with it", async () => {
  const [run, program] = [sideProcess(), givenProgram()];
  expectEnded(await run(program, { code: "giveUp(process.pid), new Promise(() => {})" }));
  await expect(run(program, { code: "process.kill(process.pid, 'SIGKILL')" })).rejects.toThrow(ProcessKilled);
  await expect(run(program, { code: "process.exit(3)" })).rejects.toThrow("program.mjs ended with exit code 3");
  expect(await run(program, {})).toBeGreaterThan(0);
});
