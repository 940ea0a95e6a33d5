import { existsSync, readFileSync } from "node:fs";
import { SetupError } from "./errors.ts";
import { settingNames } from "./settings.ts";

type Environment = Record<string, string | undefined>;

const ASSIGNMENT = /^(?:(?:export|set)\s+)?([A-Za-z_]\w*)\s*=(.*)$/;
const QUOTED = /^(?:"(.*?)"|'(.*?)'|[“”](.*?)[“”]|‘(.*?)’)\s*(?:\s#.*)?$/;
/** A mail sender, in which the quotes hold only the name: `"Thursday Club" <bets@example.com>`. */
const SENDER = /^["'“‘](.*)["'”’]\s*(<[^<>]+>)\s*(?:\s#.*)?$/;

/** Windows tools save UTF-16, or UTF-8 behind a byte-order mark. The decoder drops the mark. */
function decode(bytes: Buffer): string {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

function readValue(name: string, written: string): string | undefined {
  const text = written.trim();
  const quoted = QUOTED.exec(text);
  if (quoted) return quoted.slice(1).find((part) => part !== undefined);
  if (!/^["'“‘]/.test(text)) return written.replace(/\s#.*$/, "").trim();
  const sender = SENDER.exec(text);
  if (sender) return `"${sender[1]}" ${sender[2]}`;
  const isClosed = /^(".*"|'.*'|[“”].*[“”]|‘.*’)/.test(text);
  const problem = isClosed ? "has more text after its closing quote" : "opens a quote that it does not close";
  throw new SetupError(`${name} in .env ${problem}.`);
}

/**
 * Node's own parser and dotenv skip a line they cannot read, and cut a password at its `#`.
 * Either would start the server on the wrong settings without a word, so this one is strict.
 */
export function parseEnvFile(bytes: Buffer): Environment {
  const values: Environment = {};
  for (const [index, untrimmed] of decode(bytes)
    .split(/\r\n|\r|\n/)
    .entries()) {
    const line = untrimmed.trim();
    if (line === "" || line.startsWith("#")) continue;
    const [, name, rest = ""] = ASSIGNMENT.exec(line) ?? [];
    if (!name) {
      const advice = /[\0\uFFFD]/.test(line) ? "Save the file as UTF-8" : "Start it with # if it is a comment";
      throw new SetupError(`Line ${index + 1} of .env is not NAME=value. ${advice}.`);
    }
    values[name.toUpperCase()] = readValue(name, rest);
  }
  return values;
}

/** The name without its underscores, and each way of leaving one letter out of that. */
function nearSpellings(name: string): string[] {
  const letters = name.replace(/^POTLUCK_|_/g, "");
  return [letters, ...Array.from(letters, (_, index) => letters.slice(0, index) + letters.slice(index + 1))];
}

/** Warns of names that are a slip away from a setting. Any other name may be meant for Docker or another program. */
export function misspeltSettings(names: string[]): string[] {
  return names.flatMap((name) => {
    if (settingNames.includes(name)) return [];
    const spellings = nearSpellings(name);
    const meant = settingNames.find((setting) => nearSpellings(setting).some((each) => spellings.includes(each)));
    return meant ? [`${name} in .env is not a setting, and is ignored. Did you mean ${meant}?`] : [];
  });
}

/** The process's environment, over the `.env` file of the working directory. */
export function readEnvironment(): Environment {
  const file = existsSync(".env") ? parseEnvFile(readFileSync(".env")) : {};
  for (const warning of misspeltSettings(Object.keys(file))) console.warn(warning);
  return { ...file, ...process.env };
}
