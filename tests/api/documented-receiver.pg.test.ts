import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../support/free-port.ts";
import { on } from "../support/groups.ts";
import { worldForFile } from "../support/world.ts";

const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const world = worldForFile({ OUTBOUND_ALLOW: url });

test("the receiver in docs/integrate/webhooks.md prints Potluck's events, and refuses an unsigned one", async () => {
  const [, script] = /```js\n(\/\/ receiver\.mjs.*?)```/s.exec(readFileSync("docs/integrate/webhooks.md", "utf8"));
  const ana = await world.player();
  const { webhook, secret } = await ana.api("POST /webhooks", { body: { url } });
  const child = spawn(process.execPath, ["--input-type=module", "--eval", script], {
    env: { WEBHOOK_SECRET: secret, PORT: String(port) },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const nextLine = async () => (await lines.next()).value.trim();
  expect(await nextLine()).toBe("Listening");

  expect((await fetch(url, { method: "POST", body: '{"type":"bet.final","data":{}}' })).status).toBe(400);
  await on(ana, webhook, "POST /webhooks/{id}/test");
  await world.runDueWork();
  const bet = await ana.create();
  await world.runDueWork();
  expect([await nextLine(), await nextLine()]).toEqual(["webhook.test", `bet.created ${bet.question}`]);
  const { deliveries } = await on(ana, webhook, "GET /webhooks/{id}/deliveries");
  expect(deliveries).toMatchObject([{ status: "delivered" }, { status: "delivered" }]);
});
