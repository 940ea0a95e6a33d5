import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { precompress } from "./precompress.js";
import { root } from "./root.js";

export const buildParts = ["widgets", "shell", "embed", "remote", "server", "database"];

const inputs = [
  "api",
  "bot",
  "drizzle",
  "shell",
  "widgets",
  "scripts/build-database.ts",
  "scripts/vite",
  "scripts/setup",
  "package-lock.json",
  "tsconfig.json",
];
const stampFile = join(root, "dist/inputs.sha256");

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats && !/\.(test|stories)\.tsx?$/.test(path) ? [path] : [];
  return readdirSync(join(root, path)).flatMap((name) => filesAt(`${path}/${name}`));
}

/** @returns {string} */
function hashInputs() {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesAt).sort()) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/** @returns {boolean} */
export function isBuilt() {
  const outputs = [stampFile, ...buildParts.map((part) => join(root, "dist", part))];
  return outputs.every((path) => existsSync(path)) && readFileSync(stampFile, "utf8") === hashInputs();
}

/**
 * Each part gets a process, since the federation plugin keeps global state. Its output goes to stderr, because
 * `npm pack` builds too and its stdout is read by programs.
 * @param {string} part
 * @returns {Promise<boolean>}
 */
async function buildPart(part) {
  const args =
    part === "database"
      ? ["--liftoff-only", "--import=tsx", "scripts/build-database.ts"]
      : ["node_modules/vite/bin/vite.js", "build", "-c", `scripts/vite/${part}.config.ts`, "-l", "warn"];
  // The federation plugin switches itself off under a test runner, such as one that installs this package.
  const env = { ...process.env, NODE_ENV: "production", MFE_VITE_NO_TEST_ENV_CHECK: "true" };
  const [status] = await once(spawn(process.execPath, args, { cwd: root, env, stdio: ["ignore", 2, 2] }), "exit");
  if (status === 0 && !["server", "database"].includes(part)) await precompress(join(root, "dist", part, "assets"));
  if (status === 0 && ["embed", "remote"].includes(part)) await precompress(join(root, "dist", part));
  return status === 0;
}

/**
 * @param {string[]} parts
 * @returns {Promise<void>}
 */
export async function build(parts = buildParts) {
  console.error("Building Potluck…");
  const stamp = hashInputs();
  rmSync(stampFile, { force: true });
  const built = await Promise.all(parts.map(buildPart));
  const failed = parts.filter((_, index) => !built[index]);
  if (failed.length > 0) throw new Error(`The build failed for: ${failed.join(", ")}.`);
  if (buildParts.every((part) => parts.includes(part))) writeFileSync(stampFile, stamp);
}
