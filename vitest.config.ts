import { availableParallelism } from "node:os";
import { configDefaults, defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { nodeFlags } from "./tests/support/quick-run.ts";

/** The API's tests can run on either database. A file named `*.pg.test.ts` or `*.embedded.test.ts` runs on that one alone. */
function apiProject(database: "embedded" | "postgres"): TestProjectInlineConfiguration {
  const otherDatabase = database === "embedded" ? "**/*.pg.test.ts" : "**/*.embedded.test.ts";
  return {
    extends: true,
    test: {
      name: `api-${database}`,
      include: ["api/**/*.test.ts", "tests/{api,releases}/**/*.test.ts"],
      exclude: [...configDefaults.exclude, "api/contract/**", otherDatabase],
      globalSetup: "tests/support/database-setup.ts",
      provide: { database },
    },
  };
}

/** Real processes, which are killed and restarted. One file at a time, since each can keep a small machine busy. */
function soakProject(name: string, files: string): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: { name, include: [`tests/soak/${files}`], fileParallelism: false, testTimeout: 900_000 },
  };
}

/** Firefox and WebKit, driven by WebDriver. One file at a time, since each starts both. */
function webDriverProject(name: string, files: string): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: {
      name,
      include: [`tests/other-browsers/${files}`],
      fileParallelism: false,
      testTimeout: 300_000,
      expect: { poll: { timeout: 30_000 } },
    },
  };
}

export default defineConfig({
  test: {
    // Loading PGlite and the API once a worker, not once a file, is most of the suite's time.
    isolate: false,
    // Vitest would leave a core free, but these tests often wait for a database or a server.
    maxWorkers: Math.min(availableParallelism(), 4),
    execArgv: nodeFlags,
    testTimeout: 120_000,
    hookTimeout: 180_000,
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["{widgets,shell,bot,api/contract,tests/tooling}/**/*.test.{ts,tsx}"] },
      },
      apiProject("embedded"),
      apiProject("postgres"),
      soakProject("kills", "*.embedded.test.ts"),
      soakProject("outages", "*.pg.test.ts"),
      { extends: true, test: { name: "neighbours", include: ["tests/neighbours/*.test.ts"], fileParallelism: false } },
      webDriverProject("engines", "playing.test.ts"),
      webDriverProject("wordpress", "wordpress.test.ts"),
      { extends: true, test: { name: "package", include: ["tests/package/**/*.test.ts"], testTimeout: 900_000 } },
    ],
  },
});
