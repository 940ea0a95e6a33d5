import { execSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { installPackage } from "../support/install-package.ts";
import { playJourney } from "../support/journey.ts";
import { signUp } from "../support/player.ts";
import { startServer } from "../support/server.ts";

const root = resolve(import.meta.dirname, "../..");
const commit = execSync("git rev-parse HEAD", { cwd: root, encoding: "utf8" }).trim();

const sources = {
  "the tarball": undefined,
  // npm clones this commit and builds it there, so work that is not committed plays no part.
  "a git URL": `git+${pathToFileURL(root)}#${commit}`,
};

test.for(Object.keys(sources))(
  "%s installs in an empty folder, where npx potluck plays a bet and outlives a restart",
  async (name) => {
    const folder = mkdtempSync(join(tmpdir(), "potluck-package-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    installPackage(folder, sources[name]);

    // With --no, npx cannot fall back on a package of the same name from the registry.
    const server = await startServer({ command: ["npx", "--no", "potluck"], cwd: folder });
    onTestFinished(server.close);
    await playJourney(server.localUrl);

    // SIGTERM goes to npx. Were the server left behind, it would keep its port and its database from the next one.
    const { api, user } = await signUp(server.localUrl, "Dee");
    await server.restart();
    expect(await api("GET /users/me")).toEqual(user);
  },
);
