import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { freePort } from "../../tests/support/free-port.ts";
import { signUp } from "../../tests/support/player.ts";
import { addHost } from "../host/role.ts";
import { deliveries } from "../platform/outbox/tables.ts";
import { packageVersion } from "../platform/package-root.ts";
import { readSettings } from "../platform/settings.ts";
import { verifyBackup } from "./backup/format.ts";
import { serve } from "./serve.ts";

const dataDir = mkdtempSync(join(tmpdir(), "potluck-health-"));
const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const environment = { HOST: "127.0.0.1", PORT: `${port}`, PUBLIC_URL: url, BACKUP_KEEP: "0", LOG_LEVEL: "error" };
const settings = readSettings({ ...environment, DATA_DIR: dataDir });
const running = await serve(settings);
const host = await signUp(url, "Hana");
await addHost(running.deps.db, (await host.api("GET /users/me")).id);
afterAll(async () => {
  await running.stop();
  rmSync(dataDir, { recursive: true, force: true });
});

async function backUp() {
  await host.api("POST /host/backups");
  return vi.waitUntil(
    async () => {
      const { backups } = await host.api("GET /host/health");
      return !backups.isRunning && backups;
    },
    { timeout: 60_000 },
  );
}

test("a host sees the version, the disk, what failed to go out, and doctor's checks", async () => {
  const failed = { channel: "mail", userId: "usr_1", kind: "notification", failure: "550 refused" };
  const waiting = { ...failed, id: "b", dueAt: new Date("2999-01-01") };
  await running.deps.db
    .insert(deliveries)
    .values([{ ...failed, id: "a" }, waiting, { ...failed, id: "c", failure: null }]);
  const health = await host.api("GET /host/health");
  expect(health).toMatchObject({ version: packageVersion(), database: "embedded", bots: [], backups: { last: null } });
  expect(health.freeDiskBytes).toBeGreaterThan(0);
  expect(health.failedDeliveries).toMatchObject([{ channel: "mail", failure: "550 refused", count: 2, givenUp: 1 }]);
  const { checks } = await host.api("GET /host/checks");
  expect(checks).toContainEqual({ ok: true, text: `Potluck answers at PUBLIC_URL, ${url}` });
});

test("Back up now says why it failed, writes a whole backup, and keeps its own last three", async () => {
  writeFileSync(settings.backupDir, "A file is in the folder's place");
  expect((await backUp()).failure).toContain(settings.backupDir);
  rmSync(settings.backupDir);

  const { last, failure } = await backUp();
  expect(failure).toBeNull();
  expect((await verifyBackup(join(settings.backupDir, last.file))).rowCounts.users).toBe(1);

  writeFileSync(join(settings.backupDir, "manual.potluck"), "");
  for (let more = 0; more < 3; more += 1) await backUp();
  const files = readdirSync(settings.backupDir);
  expect(files).toHaveLength(4);
  expect(files).toContain("manual.potluck");
});
