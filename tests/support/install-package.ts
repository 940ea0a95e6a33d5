import { execSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../api/platform/package-root.ts";

const run = (command: string, cwd: string): unknown => execSync(command, { cwd, stdio: "pipe" });

function packInto(folder: string): string {
  run(`npm pack --pack-destination "${folder}"`, packageRoot);
  return `./${readdirSync(folder)[0]}`;
}

/** Installs Potluck in an empty folder, as a host would: from `source`, or else from this checkout's tarball. */
export function installPackage(folder: string, source = packInto(folder)): void {
  writeFileSync(join(folder, "package.json"), "{}");
  run(`npm install --prefer-offline --no-audit --no-fund "${source}"`, folder);
}
