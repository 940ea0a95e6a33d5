import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { readPlaywrightReport, readVitestReport, type Tally } from "./reports.ts";

export interface Run {
  args: string[];
  env?: NodeJS.ProcessEnv;
  /** Starts each line of output, to tell it from that of a part which runs alongside. */
  label?: string;
}

export async function runNode({ args, env, label }: Run): Promise<boolean> {
  const child = spawn(process.execPath, args, { stdio: label ? "pipe" : "inherit", env: { ...process.env, ...env } });
  for (const input of [child.stdout, child.stderr]) {
    if (input) createInterface({ input }).on("line", (line) => console.log(`${label?.padEnd(10)} │ ${line}`));
  }
  const [status] = await once(child, "close");
  return status === 0;
}

/** A runner that crashes, or fails outside any test, counts as one failure. */
async function tallied<Report>(
  run: (file: string) => Promise<boolean>,
  read: (report: Report) => Tally,
): Promise<Tally> {
  const folder = mkdtempSync(join(tmpdir(), "potluck-report-"));
  const file = join(folder, "report.json");
  const succeeded = await run(file);
  const crashed = { passed: 0, failed: 1, skipped: 0, failures: ["its runner wrote no report"] };
  const tally = existsSync(file) ? read(JSON.parse(readFileSync(file, "utf8"))) : crashed;
  rmSync(folder, { recursive: true });
  return succeeded ? tally : { ...tally, failed: Math.max(tally.failed, 1) };
}

export function vitest(selection: string, run: Run): Promise<Tally> {
  const command = ["node_modules/vitest/vitest.mjs", "run", "--reporter=default", "--reporter=json"];
  return tallied(
    (file) => runNode({ ...run, args: [...command, `--outputFile.json=${file}`, selection, ...run.args] }),
    readVitestReport,
  );
}

export const playwrightCli = "node_modules/@playwright/test/cli.js";

export function playwright(run: Run): Promise<Tally> {
  const args = [playwrightCli, "test", "--reporter=list,json", ...run.args];
  return tallied((file) => runNode({ ...run, args, env: { PLAYWRIGHT_JSON_OUTPUT_FILE: file } }), readPlaywrightReport);
}
