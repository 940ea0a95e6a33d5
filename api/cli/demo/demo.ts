import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { randomCode } from "../../platform/ids.ts";
import { readSettings } from "../../platform/settings.ts";
import { openToLan } from "../lan.ts";
import { serve } from "../serve.ts";
import { announce } from "../start.ts";
import { stopRequested } from "../stop-request.ts";
import { blogBet, serveBlog } from "./blog.ts";
import { createDemoDriver, emailOf } from "./driver.ts";
import type { Club } from "./story/club.ts";
import { playStory } from "./story.ts";

/** Takes only its address from the host's settings, so it can never touch their database, mail or bots. */
export async function demo(environment: Record<string, string | undefined>, lan: boolean): Promise<void> {
  const { PORT, HOST, PUBLIC_URL } = environment;
  const stopping = stopRequested();
  const dataDir = mkdtempSync(join(tmpdir(), "potluck-demo-"));
  try {
    const given = readSettings({ PORT, HOST, PUBLIC_URL, DATA_DIR: dataDir, BACKUP_KEEP: "0", LOG_LEVEL: "warn" });
    const settings = lan ? openToLan(given) : given;
    const password = `demo-${randomCode(6).toLowerCase()}`;
    console.log("Playing three weeks of a made-up group's bets…");
    let club!: Club;
    const running = await serve(settings, async (deps) => {
      club = await playStory(createDemoDriver(deps, password));
    });
    try {
      const blog = await serveBlog(settings, await blogBet(createDemoDriver(running.deps, password), club), club.group);
      await announce(settings, lan);
      console.log(`A blog with the widgets embedded is at ${blog.url}\n`);
      console.log(`Sign in as ${emailOf("Ana")} with the password ${password}`);
      console.log("Ben, Cy, Dee, Eli and Flo have the same password. Everything is thrown away when you stop.\n");
      await stopping;
      await blog.stop();
    } finally {
      await running.stop();
    }
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}
