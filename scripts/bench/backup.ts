// Backs up and restores an embedded database at two sizes, with the built command. Memory must not follow the data.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { writePictureFiles } from "../../api/bets/comments/pictures/files.ts";
import { openDatabase } from "../../api/platform/database/open.ts";
import { readSettings } from "../../api/platform/settings.ts";
import { POTLUCK } from "../../tests/support/potluck-command.ts";
import { report } from "./support/report.ts";

const STEP = { transfers: 20_000, pictures: 40 };
const PICTURE_BYTES = 500_000;
const folder = mkdtempSync(join(tmpdir(), "potluck-bench-"));
const DATA_DIR = join(folder, "data");

async function grow(from: number, to: number): Promise<void> {
  const { db, close } = await openDatabase(readSettings({ DATA_DIR }));
  for (let step = from; step < to; step++) {
    const owner = `usr_${step}`;
    await db.execute(sql`insert into users (id, name, username) values (${owner}, 'Ana', ${owner})`);
    await db.execute(sql`insert into ledger_accounts (owner_id, kind) values (${owner}, 'available')`);
    await db.execute(sql`insert into transfers (id, kind, from_account, to_account, amount_cents)
      select gen_random_uuid(), 'deposit', -1, id, 100
      from ledger_accounts, generate_series(1, ${STEP.transfers}) where owner_id = ${owner}`);
    for (let count = 0; count < STEP.pictures; count++) {
      const id = `pic_${step}_${count}`;
      await writePictureFiles({ dataDir: DATA_DIR }, id, { image: randomBytes(PICTURE_BYTES), thumbnail: Buffer.of() });
      await db.execute(sql`insert into pictures (id, owner_id, width, height, stored_bytes)
        values (${id}, ${owner}, 1, 1, ${PICTURE_BYTES})`);
    }
  }
  await close();
}

const PRINT_USAGE = `process.on("exit", () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.log(JSON.stringify({ megabytes: maxRSS / 1024, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 }));
})`;

function measure(label: string, args: string[]): number {
  const command = ["--import", `data:text/javascript,${encodeURIComponent(PRINT_USAGE)}`, POTLUCK, ...args];
  const began = performance.now();
  const output = execFileSync(process.execPath, command, { cwd: folder, env: { DATA_DIR }, encoding: "utf8" });
  const seconds = (performance.now() - began) / 1000;
  const { megabytes, cpuSeconds } = JSON.parse(output.trim().split("\n").at(-1) ?? "");
  console.log(`  ${label}: ${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB`);
  return megabytes;
}

async function measureAt(from: number, size: number): Promise<{ backup: number; restore: number }> {
  await grow(from, size);
  console.log(`${size * STEP.transfers} transfers and ${size * STEP.pictures} pictures of ${PICTURE_BYTES} bytes`);
  const file = join(folder, `${size}.potluck`);
  const backup = measure("backup", ["backup", file]);
  console.log(`  file: ${(statSync(file).size / 1e6).toFixed(0)} MB`);
  return { backup, restore: measure("restore --replace", ["restore", file, "--replace"]) };
}

try {
  const [small, large] = [await measureAt(0, 1), await measureAt(1, 10)];
  for (const command of ["backup", "restore"] as const) {
    const value = large[command] / small[command];
    report({ measure: `Peak memory of ${command} with ten times the data`, value, target: { atMost: 1.5 } });
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
