// Runs every check even when one fails, so that one run shows all there is to fix. Arguments go to Biome.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findImportProblems, readSources } from "./lint/imports.ts";

const root = join(import.meta.dirname, "..");

const passes = (program: string, args: string[]): boolean =>
  spawnSync(process.execPath, [join("node_modules", program), ...args], { cwd: root, stdio: "inherit" }).status === 0;

function importsPass(): boolean {
  const problems = findImportProblems(readSources(root));
  for (const problem of problems) console.error(problem);
  return problems.length === 0;
}

// Biome refuses a flag that is given twice.
const biomeArgs = new Set(["--error-on-warnings", ...process.argv.slice(2)]);
const results = {
  Biome: passes("@biomejs/biome/bin/biome", ["check", ...biomeArgs]),
  "the import rules": importsPass(),
  "the search for dead code": passes("knip/bin/knip.js", []),
};
const failed = Object.entries(results).flatMap(([name, passed]) => (passed ? [] : name));
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(", ")}.`);
  process.exitCode = 1;
}
