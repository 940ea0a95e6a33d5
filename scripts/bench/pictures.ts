// What do pictures cost a server in memory, with all of its processes, and does it give that back?
// A word after the name runs only the cases that hold it, such as "embedded" or "phone".
import { setTimeout as sleep } from "node:timers/promises";
import { limits } from "../../api/contract/limits.ts";
import { photoLike, realisticPhoto } from "../../tests/support/photos.ts";
import { marked, pngClaiming, withTextChunks } from "../../tests/support/pictures.ts";
import { signUp } from "../../tests/support/player.ts";
import { startPostgres } from "../../tests/support/postgres.ts";
import { startServer } from "../../tests/support/server.ts";
import { familyMegabytes, familyPeakDuring } from "./support/memory.ts";
import { report } from "./support/report.ts";
import { requirePostgres } from "./support/site.ts";

interface Case {
  name: string;
  make: () => Promise<Buffer> | Buffer;
  status?: number;
  people?: number;
  /** For a picture that passes the memory bound: the embedded database refuses it, and PostgreSQL may add this much. */
  costlyMb?: number;
}

const MOST_ADDED_MB = 160;
const MOST_KEPT_MB = 30;
/** The decoder ends two seconds after its last picture. */
const SETTLE_MS = 3000;

const largest = (): ReturnType<typeof marked> => marked(10_000, 6000);
const progressive = await largest().jpeg({ progressive: true, chromaSubsampling: "4:4:4" }).toBuffer();
/** 16-bit RGBA and interlaced: eight bytes a pixel, all held at once. */
const heaviestPng = (): Buffer => pngClaiming(10_000, 6000, Buffer.alloc(480_011_250), [16, 6, 0, 0, 1]);
const padded = (file: Buffer): Buffer => Buffer.concat([file], limits.pictureBytes);

const cases: Case[] = [
  { name: "Twelve 12 megapixel phone photos at once", make: () => realisticPhoto(), people: 12 },
  {
    name: "A rotated 48 megapixel phone photo",
    make: async () => (await photoLike(8064, 6048)).withMetadata({ orientation: 6 }).jpeg({ quality: 92 }).toBuffer(),
  },
  { name: "A phone's panorama", make: () => realisticPhoto(16_000, 3700), costlyMb: 300, status: 201 },
  { name: "A phone's screenshot", make: async () => (await photoLike(1320, 2868)).ensureAlpha().png().toBuffer() },
  {
    name: "A 12 megapixel progressive JPEG",
    make: async () => (await photoLike()).jpeg({ progressive: true, quality: 90 }).toBuffer(),
  },
  { name: "A 20 MB file that is no picture", make: () => padded(Buffer.from("<svg>")), status: 415 },
  { name: "A PNG that claims 900 megapixels", make: () => pngClaiming(30_000, 30_000), status: 413 },
  { name: "A 60 megapixel JPEG, cut short", make: () => progressive.subarray(0, -100), status: 400 },
  { name: "A PNG that claims 60 megapixels and has none", make: () => pngClaiming(10_000, 6000), status: 400 },
  {
    name: "A PNG with 10 GB of packed text",
    make: async () => withTextChunks(await marked().png().toBuffer(), 250, 40e6),
  },
  {
    name: "A 60 megapixel lossless WebP",
    make: () => largest().webp({ lossless: true, effort: 0 }).toBuffer(),
    status: 201,
    costlyMb: 800,
  },
  { name: "A 60 megapixel progressive JPEG", make: () => progressive, costlyMb: 800 },
  { name: "A 60 megapixel 16-bit interlaced PNG", make: heaviestPng, costlyMb: 800 },
  { name: "Ten progressive ones, each padded to 20 MB", make: () => padded(progressive), people: 10, costlyMb: 1200 },
];

async function measure(database: string, env: Record<string, string>): Promise<void> {
  const chosen = cases.filter(({ name }) => `${name} ${database}`.includes(process.argv[2] ?? ""));
  if (chosen.length === 0) return;
  const server = await startServer({ env: { ...env, BACKUP_KEEP: "0" } });
  try {
    for (const { name, make, status, people = 1, costlyMb } of chosen) {
      const expected = status ?? (costlyMb && !env.DATABASE_URL ? 413 : 201);
      const body = new Uint8Array(await make());
      const tokens: string[] = [];
      while (tokens.length < people) tokens.push((await signUp(server.localUrl, "Ana")).token);
      async function send(token: string): Promise<void> {
        const request = { method: "POST", headers: { authorization: `Bearer ${token}` }, body };
        const answer = await fetch(`${server.localUrl}/api/pictures`, request);
        const text = await answer.text();
        if (answer.status !== expected) throw new Error(`${name} got ${answer.status}: ${text}`);
      }

      const [before, start] = [familyMegabytes(server.pid()), performance.now()];
      const peak = await familyPeakDuring([server.pid()], () => Promise.all(tokens.map(send)));
      const from = `Answered ${expected} in ${Math.round(performance.now() - start)} ms, from ${Math.round(before)} MB`;
      const atMost = (env.DATABASE_URL && costlyMb) || MOST_ADDED_MB;
      report({ measure: `${name} (${database}) adds`, value: peak - before, unit: "MB", target: { atMost }, from });
      await sleep(SETTLE_MS);
      const kept = familyMegabytes(server.pid()) - before;
      report({ measure: "  and keeps", value: kept, unit: "MB", target: { atMost: MOST_KEPT_MB } });
    }
  } finally {
    await server.close();
  }
}

await measure("embedded", {});
if (process.argv[2] !== "embedded") {
  const postgres = await startPostgres(requirePostgres());
  await measure("PostgreSQL", { DATABASE_URL: postgres.url }).finally(() => postgres.stop());
}
