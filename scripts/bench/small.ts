// Does the installed package, with its embedded database, fit a server with 512 MB and a small disk? Linux only.
// Words after the name choose parts: memory, start, backup, disk, full.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../../api/contract/api-error.ts";
import { limits } from "../../api/contract/limits.ts";
import { sampleBet } from "../../tests/support/journey.ts";
import { realisticPhoto } from "../../tests/support/photos.ts";
import { signUp } from "../../tests/support/player.ts";
import type { TestServer } from "../../tests/support/server.ts";
import { smallDisk } from "../../tests/support/small-disk.ts";
import { type Installed, install, upload } from "./small/installed.ts";
import { measureLargeBackup } from "./small/large-backup.ts";
import { familyMegabytes, familyPeakDuring, peakMegabytes } from "./support/memory.ts";
import { percentile, report } from "./support/report.ts";

const MOST_PEAK_MB = 400;
/** Longer than the processes that decode and draw pictures wait for more work. */
const SETTLE_MS = 5000;
const STARTS = 5;
const UPLOADS = 130;

const photos: Buffer[] = [];
while (photos.length < 12) photos.push(await realisticPhoto(4000, 3000, photos.length));

const listed = (figures: Record<string, number>, unit: string): string =>
  Object.entries(figures)
    .map(([name, value]) => `${name} ${value.toFixed(0)} ${unit}`)
    .join(", ");

function reportMost(measure: string, megabytes: Record<string, number>, atMost: number): void {
  const value = Math.max(...Object.values(megabytes));
  report({ measure, value, unit: "MB", target: { atMost }, from: listed(megabytes, "MB") });
}

async function settledMegabytes(server: TestServer): Promise<number> {
  await sleep(SETTLE_MS);
  return familyMegabytes(server.pid());
}

async function previewLinks({ localUrl }: TestServer): Promise<void> {
  const { api } = await signUp(localUrl, "Ben");
  for (let drawn = 0; drawn < 4; drawn += 1) {
    const params = { id: (await api("POST /bets", { body: sampleBet() })).betId };
    const answer = await fetch(`${localUrl}/b/${(await api("POST /bets/{id}/share", { params })).shareCode}/card.png`);
    await answer.arrayBuffer();
    if (!answer.ok) throw new Error(`A link picture got ${answer.status}.`);
  }
}

async function memory(potluck: Installed): Promise<void> {
  const server = await potluck.start();
  try {
    const fresh = await settledMegabytes(server);
    // Starting takes one process, whose peak the system has recorded.
    const start = peakMegabytes(server.pid());
    const uploadAll = (): Promise<unknown> =>
      Promise.all(photos.map(async (photo) => upload(server, (await signUp(server.localUrl, "Ana")).token, photo)));
    const uploads = await familyPeakDuring([server.pid()], uploadAll);
    const backup = (await potluck.run(server, "backup")).peakMb;
    const used = await settledMegabytes(server);
    reportMost("Peak memory", { "First start": start, "twelve photos at once": uploads, backup }, MOST_PEAK_MB);
    reportMost("Idle memory", { "After the first start": fresh, "after the photos and the backup": used }, 250);
    const busy = await familyPeakDuring([server.pid()], () => Promise.all([uploadAll(), previewLinks(server)]));
    report({
      measure: "  Peak with link pictures among the photos",
      value: busy,
      unit: "MB",
      target: { atMost: MOST_PEAK_MB },
    });
  } finally {
    await server.close();
  }
}

async function start(potluck: Installed): Promise<void> {
  const [firsts, restarts]: [number[], number[]] = [[], []];
  while (firsts.length < STARTS) {
    let began = performance.now();
    const server = await potluck.start();
    firsts.push(performance.now() - began);
    try {
      await server.stop();
      began = performance.now();
      await server.restart();
      restarts.push(performance.now() - began);
    } finally {
      await server.close();
    }
  }
  const [first, restart] = [percentile(firsts, 0.5), percentile(restarts, 0.5)];
  const from = listed({ "First start": first, restart }, "ms");
  report({ measure: "First start against a restart", value: first / restart, target: { atMost: 1.5 }, from });
}

const diskMegabytes = ({ dataDir }: TestServer): number =>
  Number.parseInt(execFileSync("du", ["-s", "--block-size=1", dataDir], { encoding: "utf8" }), 10) / 1e6;

async function disk(potluck: Installed): Promise<void> {
  const server = await potluck.start();
  try {
    const { api, token, password } = await signUp(server.localUrl, "Ana");
    const before = diskMegabytes(server);
    const params = { id: (await api("POST /bets", { body: sampleBet() })).betId };
    // They are posted, since an account keeps only a few pictures that are not.
    for (let sent = 0; sent < UPLOADS; sent += limits.pictures) {
      const batch = photos.slice(sent % photos.length).slice(0, Math.min(limits.pictures, UPLOADS - sent));
      const pictures = await Promise.all(batch.map(async (photo) => (await upload(server, token, photo)).id));
      await api("POST /bets/{id}/comments", { params, body: { pictures } });
    }
    const withPhotos = diskMegabytes(server);
    await api("POST /bets/{id}/cancel", { params });
    await api("DELETE /users/me", { body: { password } });
    const after = diskMegabytes(server);
    report({
      measure: `Disk kept after ${UPLOADS} photos and their account's deletion`,
      value: after - before,
      unit: "MB",
      target: { atMost: 64 },
      from: listed({ Before: before, "with the photos": withPhotos, after }, "MB"),
    });
  } finally {
    await server.close();
  }
}

const succeeds = (call: Promise<unknown>): Promise<boolean> => call.then(Boolean, () => false);
const namesFullDisk = (error: unknown): boolean =>
  error instanceof ApiError && error.status === 507 && error.message.includes("disk is full");

async function full(potluck: Installed): Promise<void> {
  let unmount = (): void => {};
  const small = await smallDisk(80, (remove) => (unmount = remove));
  const server = await potluck.start({ DATA_DIR: join(small.folder, "data") });
  try {
    const { api } = await signUp(server.localUrl, "Ana");
    const deposit = (): Promise<unknown> => api("POST /wallet/deposit", { body: { amount: 1 } });
    const checks: Record<string, boolean> = {};
    for (const leftMb of [15, 0]) {
      small.fill(leftMb);
      checks[`with ${leftMb} MB left, a write gets a 507`] = await deposit().then(() => false, namesFullDisk);
      await sleep(SETTLE_MS);
      checks[`with ${leftMb} MB left, a read works`] = await succeeds(api("GET /wallet"));
    }
    small.free();
    checks["with room again, a write works"] = await succeeds(deposit());
    const failed = Object.keys(checks).filter((name) => !checks[name]);
    const from = failed.length > 0 ? `Not so: ${failed.join("; ")}` : `So: ${Object.keys(checks).join("; ")}`;
    report({ measure: "Faults on a full disk", value: failed.length, target: { atMost: 0 }, from });
  } finally {
    await server.close();
    unmount();
  }
}

const backup = (potluck: Installed): Promise<void> => measureLargeBackup(potluck, photos, MOST_PEAK_MB);

const parts = Object.entries({ memory, start, backup, disk, full });
const words = process.argv.slice(2);
const unknown = words.find((word) => !parts.some(([name]) => name === word));
if (unknown)
  throw new Error(`There is no part "${unknown}". The parts are: ${parts.map(([name]) => name).join(", ")}.`);

const folder = mkdtempSync(join(tmpdir(), "potluck-bench-"));
try {
  const potluck = install(join(folder, "installed"));
  for (const [name, measure] of parts) if (words.length === 0 || words.includes(name)) await measure(potluck);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
