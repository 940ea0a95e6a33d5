import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext } from "@playwright/test";
import { findChromium } from "../support/chromium.ts";
import { test as base } from "./fixtures.ts";

interface Fixtures {
  /**
   * A whole Chromium with a profile, which takes `origin` for a secure one. The headless shell and the private windows
   * that other tests use can neither install an app nor show a notification.
   */
  newProfile: (origin: string) => Promise<BrowserContext>;
}

export const test = base.extend<Fixtures>({
  // It names `newServer` so that browsers close before their servers do.
  newProfile: async ({ playwright, launchOptions, consoleGuard, newServer: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "potluck-profile-"));
    const contexts: BrowserContext[] = [];
    await use(async (origin) => {
      const args = launchOptions.args.map((arg) => arg.replace("MAP *.test", "MAP localhost 127.0.0.1, MAP *.test"));
      const context = await playwright.chromium.launchPersistentContext(join(folder, `${contexts.length}`), {
        ...launchOptions,
        executablePath: findChromium(),
        args: [...args, `--unsafely-treat-insecure-origin-as-secure=${origin}`],
        baseURL: origin,
        viewport: { width: 360, height: 740 },
      });
      contexts.push(context);
      consoleGuard.watch(context);
      return context;
    });
    await Promise.all(contexts.map((context) => context.close()));
    rmSync(folder, { recursive: true, force: true });
  },
});
