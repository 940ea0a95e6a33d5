import { diskFullAt, isDiskFullError } from "../platform/disk-space.ts";
import { readEnvironment } from "../platform/env-file.ts";
import { Refusal, SetupError } from "../platform/errors.ts";
import { createLog } from "../platform/log.ts";
import { packageVersion } from "../platform/package-root.ts";
import { readSettings } from "../platform/settings.ts";
import { commands, usage } from "./commands.ts";

async function main(words: string[]): Promise<boolean> {
  if (words.some((word) => word === "--help" || word === "-h") || words[0] === "help") {
    console.log(usage());
    return true;
  }
  if (words[0] === "--version" || words[0] === "-v") {
    console.log(packageVersion());
    return true;
  }

  const [name = "start", ...args] = words.filter((word) => !word.startsWith("--"));
  const flags = words.filter((word) => word.startsWith("--"));
  const command = Object.hasOwn(commands, name) && commands[name];
  if (!command) throw new SetupError(`There is no command “${name}”.\n\n${usage()}`);

  const unknownFlag = flags.find((flag) => !command.takes.includes(`[${flag}]`));
  const positions = command.takes.filter((word) => !word.startsWith("[--"));
  const required = positions.filter((word) => !word.startsWith("["));
  if (unknownFlag || args.length < required.length || args.length > positions.length) {
    const cause = unknownFlag ? `There is no option ${unknownFlag}. ` : "";
    throw new SetupError(`${cause}Usage: potluck ${[name, ...command.takes].join(" ")}`);
  }
  return (await command.run({ environment: readEnvironment(), args, flags })) !== false;
}

try {
  process.exitCode = (await main(process.argv.slice(2))) ? 0 : 1;
} catch (err) {
  const isAboutFiles = err instanceof Error && "syscall" in err && "path" in err;
  if (isDiskFullError(err)) console.error(diskFullAt(isAboutFiles ? String(err.path) : "Potluck's data").message);
  else if (err instanceof SetupError || err instanceof Refusal || isAboutFiles) console.error(err.message);
  else createLog(readSettings({}), process.stderr).error({ err }, "Potluck failed");
  process.exitCode = 1;
}
