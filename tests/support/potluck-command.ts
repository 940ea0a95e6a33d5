import { execFile } from "node:child_process";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageRoot } from "../../api/platform/package-root.ts";
import { nodeFlags } from "./quick-run.ts";

export const POTLUCK = join(packageRoot, "bin/potluck.js");

/** Runs the built command to its end, with these settings and no others. */
export const potluck = (args: string[], env = {}, cwd = tmpdir()): Promise<{ code: number | string; output: string }> =>
  new Promise((resolve) => {
    execFile(process.execPath, [...nodeFlags, POTLUCK, ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
