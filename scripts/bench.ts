// Runs each script in scripts/bench in a process of its own, one at a time, so that none disturbs another.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";

/** The benchmarks that can measure this build against another. */
const COMPARABLE = ["joins", "reads"];

const folder = join(import.meta.dirname, "bench");
const names = readdirSync(folder).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);

function refuse(cause: string): never {
  console.error(`${cause}\nUsage: npm run bench -- [NAME...] [--against DIR]. The names are: ${names.join(", ")}.`);
  process.exit(2);
}

/** The leading names choose benchmarks, and the words after them are passed to each. */
function readArguments(words: string[]): { chosen: string[]; args: string[] } {
  const firstOther = words.findIndex((word) => !names.includes(word));
  const chosen = firstOther < 0 ? words : words.slice(0, firstOther);
  const args = words.slice(chosen.length);
  if (!args.some((word) => word.startsWith("--against"))) {
    if (chosen.length === 0 && args.length > 0) refuse(`There is no benchmark "${args[0]}".`);
    return { chosen: chosen.length > 0 ? chosen : names, args };
  }

  const [flag, given] = args;
  if (flag !== "--against" || !given || args.length > 2) refuse("Give the names first, then --against and a folder.");
  if (!chosen.every((name) => COMPARABLE.includes(name))) refuse(`Only ${COMPARABLE.join(" and ")} take --against.`);
  // npm runs scripts in the project's root, and names the folder where the command was typed in INIT_CWD.
  const checkout = resolve(process.env.INIT_CWD ?? ".", given);
  if (!existsSync(join(checkout, "dist/server/main.js"))) refuse(`${checkout} is not a built checkout of Potluck.`);
  return { chosen: chosen.length > 0 ? chosen : COMPARABLE, args: [flag, checkout] };
}

const { chosen, args } = readArguments(process.argv.slice(2));
const missed: string[] = [];
for (const name of chosen) {
  console.log(`\n── ${name} ──`);
  const command = [...process.execArgv, join(folder, `${name}.ts`), ...args];
  if (spawnSync(process.execPath, command, { stdio: "inherit" }).status !== 0) missed.push(name);
}
console.log(missed.length > 0 ? `\nMissed or failed: ${missed.join(", ")}.` : "\nEvery target was met.");
process.exitCode = missed.length > 0 ? 1 : 0;
