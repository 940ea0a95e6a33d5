import { existsSync } from "node:fs";
import { blogPrograms, browserPrograms, missingPrograms, WORDPRESS_FOLDER } from "../../tests/neighbours/programs.ts";
import { findChromium } from "../../tests/support/chromium.ts";
import { findPostgres } from "../../tests/support/postgres.ts";
import type { Tally } from "./reports.ts";
import { playwright, playwrightCli, type Run, runNode, vitest } from "./runners.ts";

/** A part gives its tally, or a sentence that says why it could not run. */
type Part = (run: Run) => Promise<Tally | string>;

function needingChromium(part: Part): Part {
  return async (run) => {
    if (!findChromium()) await runNode({ args: [playwrightCli, "install", "--no-shell", "chromium"] });
    if (findChromium()) return part(run);
    return "No Chromium was found, and none could be downloaded. Install one, or set CHROMIUM_PATH.";
  };
}

async function onPostgres(run: Run): Promise<Tally | string> {
  if (!process.env.TEST_DATABASE_URL && !findPostgres()) {
    return "The races and the chat bots' tests need PostgreSQL 15 or later. Install its server, or set TEST_DATABASE_URL.";
  }
  return vitest("--project=api-postgres", run);
}

/** These stop and start their PostgreSQL, so one that TEST_DATABASE_URL names will not do. */
async function outages(run: Run): Promise<Tally | string> {
  if (!findPostgres()) return "No PostgreSQL 15 or later was found. Install its server programs.";
  return vitest("--project=outages", run);
}

async function inOtherBrowsers(project: "engines" | "wordpress", run: Run): Promise<Tally | string> {
  const missing: string[] = missingPrograms([...browserPrograms, ...(project === "wordpress" ? blogPrograms : [])]);
  if (project === "wordpress" && !existsSync(WORDPRESS_FOLDER)) missing.push(WORDPRESS_FOLDER);
  if (missing.length > 0) return `Not found: ${missing.join(", ")}. On Debian, \`.ci/run --full\` installs them.`;
  return vitest(`--project=${project}`, run);
}

export const parts = {
  unit: (run) => vitest("--project=unit", run),
  embedded: (run) => vitest("--project=api-embedded", run),
  postgres: onPostgres,
  kills: (run) => vitest("--project=kills", run),
  outages,
  neighbours: (run) => vitest("--project=neighbours", run),
  stories: needingChromium((run) => vitest("--config=.storybook/vitest.config.ts", run)),
  browser: needingChromium(playwright),
  engines: (run) => inOtherBrowsers("engines", run),
  wordpress: (run) => inOtherBrowsers("wordpress", run),
  package: (run) => vitest("--project=package", run),
} satisfies Record<string, Part>;

export type PartName = keyof typeof parts;

export const isPartName = (name: string): name is PartName => Object.hasOwn(parts, name);
