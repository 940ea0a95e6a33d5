import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { makeKey } from "../support/own-account.ts";
import { signUp } from "../support/player.ts";
import { startServer } from "../support/server.ts";

test("the script in docs/integrate/api.md creates and resolves a bet with an API key", async () => {
  const server = await startServer();
  onTestFinished(() => server.close());
  const [, script] = /```js\n(\/\/ bet\.mjs.*?)```/s.exec(readFileSync("docs/integrate/api.md", "utf8"));
  const file = join(server.dataDir, "bet.mjs");
  writeFileSync(file, script);
  const run = (key) =>
    promisify(execFile)(process.execPath, [file], { env: { POTLUCK_URL: server.localUrl, POTLUCK_KEY: key } });
  const ana = await signUp(server.localUrl, "Ana");

  const { stdout } = await run((await makeKey(ana)).token);
  const { bets } = await ana.api("GET /bets/my");
  expect(bets).toMatchObject([{ status: "resolved", final: true, viewer: { isCreator: true, outcome: "won" } }]);
  expect(stdout).toContain(`/b/${bets[0].shareCode}`);
  await expect(run("not a key")).rejects.toThrow("Authentication required");
});
