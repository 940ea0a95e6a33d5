import { fileURLToPath } from "node:url";
import { storybookTest } from "@storybook/addon-vitest/vitest-plugin";
import { playwright } from "@vitest/browser-playwright";
import { defineConfig } from "vitest/config";
import { findLightestChromium } from "../tests/support/chromium.ts";
import { storyThemes } from "../tests/support/quick-run.ts";

const launchOptions = { executablePath: findLightestChromium() };

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  plugins: [storybookTest({ configDir: fileURLToPath(new URL(".", import.meta.url)) })],
  // Found late, these would reload the page in the middle of a test.
  optimizeDeps: { include: ["@tanstack/react-query", "qrcode", "jsqr", "react/jsx-dev-runtime"] },
  test: {
    name: "stories",
    testTimeout: 120_000,
    fileParallelism: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      connectTimeout: 180_000,
      provider: playwright({ launchOptions }),
      instances: storyThemes.map((colorScheme) => ({
        browser: "chromium",
        name: `stories-${colorScheme}`,
        provider: playwright({ launchOptions, contextOptions: { colorScheme, reducedMotion: "reduce" } }),
      })),
    },
  },
});
