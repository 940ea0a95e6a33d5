import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findLightestChromium } from "./tests/support/chromium.ts";
import { isQuickRun } from "./tests/support/quick-run.ts";

const disabledFeatures = [
  // These change how a page loads or is painted.
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "Translate"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect", "DestroyProfileOnBrowserClose"],
  // These call on outside services.
  ...[
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
  ],
  // These draw the address bar's menus for every new window, which costs more than the page under test.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI"],
];

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/global-setup.ts",
  forbidOnly: process.env.CI === "true",
  fullyParallel: true,
  // One more than the cores, since some tests wait for a page to poll.
  workers: Math.min(availableParallelism() + 1, 4),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    locale: "en-US",
    timezoneId: "America/New_York",
    // With no graphics card, every frame of a spinner or a skeleton is painted by the cores that run the tests.
    contextOptions: { reducedMotion: isQuickRun ? "reduce" : "no-preference" },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findLightestChromium(),
      args: [
        // Only `.test` names exist, so anything that a page wants from a third party fails.
        "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND",
        "--no-proxy-server",
        // This replaces Playwright's own list, so storage is partitioned by site as it is for real readers.
        `--disable-features=${disabledFeatures.join()}`,
      ],
    },
  },
});
