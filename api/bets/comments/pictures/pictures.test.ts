import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { databaseSettings, isOnPostgres } from "../../../../tests/support/database.ts";
import {
  HEIC,
  marked,
  phonePhoto,
  pngClaiming,
  sendPicture,
  upload,
  withTextChunks,
} from "../../../../tests/support/pictures.ts";
import { DAY, HOUR, worldForFile } from "../../../../tests/support/world.ts";
import { limits } from "../../../contract/limits.ts";
import { checkFile } from "./check-file.ts";
import { decoders } from "./re-encode.ts";
import { MAX_UNPOSTED } from "./store.ts";
import { temporaryBytes } from "./upload.ts";

const world = worldForFile(databaseSettings());

const fetchAs = ({ token }, path) => world.app.request(path, { headers: { authorization: `Bearer ${token}` } });

async function stored(file) {
  const ana = await world.player();
  const picture = await upload(world, ana, await file);
  const bytes = Buffer.from(await (await fetchAs(ana, picture.url)).arrayBuffer());
  const corners = await sharp(bytes).resize(8, 8, { fit: "fill" }).ensureAlpha().raw().toBuffer();
  const [topLeft, topRight] = [9, 14].map((at) => [...corners.subarray(at * 4, at * 4 + 4)]);
  return { size: [picture.width, picture.height], bytes, topLeft, topRight };
}

const isRed = ([red, , blue]) => red > 200 && blue < 80;
const jpeg = (options = {}) => marked(600, 400).jpeg(options).toBuffer();
const cutShort = async (file) => (await file).subarray(0, -40);

test("a 48 megapixel photo is turned upright and made smaller, and loses its location", async () => {
  const photo = await phonePhoto(8064, 6048);
  expect(photo.includes("PocketCam")).toBe(true);
  const { size, bytes, topLeft, topRight } = await stored(photo);
  expect(size).toEqual([1536, 2048]);
  expect([isRed(topLeft), isRed(topRight)]).toEqual([false, true]);
  const { format, exif, xmp, icc, orientation } = await sharp(bytes).metadata();
  expect({ format, exif, xmp, icc, orientation }).toEqual({ format: "webp" });
  expect(bytes.includes("PocketCam")).toBe(false);
});

test.each([
  ["a progressive JPEG", () => jpeg({ progressive: true })],
  [
    "a motion photo, with its video at the end",
    async () => Buffer.concat([await jpeg(), Buffer.alloc(999, "ffda", "hex")]),
  ],
  ["a CMYK JPEG", () => marked(600, 400).withIccProfile("cmyk").toColourspace("cmyk").jpeg().toBuffer()],
  ["a 16-bit interlaced PNG", () => marked(600, 400).toColourspace("rgb16").png({ progressive: true }).toBuffer()],
  ["a PNG with a palette", () => marked(600, 400).png({ palette: true }).toBuffer()],
  ["a PNG with text in it", async () => withTextChunks(await marked(600, 400).png().toBuffer(), 3, 1000)],
  ["a WebP", () => marked(600, 400).webp().toBuffer()],
])("%s keeps its size and its looks", async (_, make) => {
  const { size, topLeft, topRight } = await stored(make());
  expect([size, isRed(topLeft), isRed(topRight)]).toEqual([[600, 400], true, false]);
});

test("wide-gamut colours are converted, not just relabelled", async () => {
  // In Display P3's own numbers, this red is 234, 51, 35.
  const [red, green] = (await stored(marked().withIccProfile("p3").png().toBuffer())).topLeft;
  expect(red).toBeGreaterThan(245);
  expect(green).toBeLessThan(20);
});

test("transparency is kept", async () => {
  expect((await stored(marked().ensureAlpha(0).png().toBuffer())).topLeft[3]).toBe(0);
});

test.each([
  [1170, 2532, [1170, 2532]],
  [400, 20_000, [320, 16_000]],
  [1, 1, [1, 1]],
  [40_000, 1, [16_000, 1]],
])("a screenshot of %i × %i is kept as %j", async (width, height, size) => {
  expect((await stored(marked(width, height).png().toBuffer())).size).toEqual(size);
});

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>';

async function withManyScans() {
  const file = await jpeg({ progressive: true });
  const lastScan = file.subarray(file.lastIndexOf("ffda", undefined, "hex"), -2);
  return Buffer.concat([file.subarray(0, -2), ...Array(500).fill(lastScan), file.subarray(-2)]);
}

test.each([
  ["an SVG", () => Buffer.from(SVG), 415, /not a JPEG, PNG or WebP/],
  ["a GIF", () => marked().gif().toBuffer(), 415, /not a JPEG, PNG or WebP/],
  ["a HEIC photo", () => HEIC, 415, /HEIC.*screenshot.*JPEG/],
  ["an empty file", () => Buffer.alloc(0), 415, /empty/],
  ["a form", () => Buffer.from("--boundary\r\n"), 415, /not inside a form/],
  [
    "an SVG behind a JPEG's first bytes",
    () => Buffer.from(`\xff\xd8\xff\xe0\0\x02${SVG}\xff\xd9`, "latin1"),
    400,
    /damaged/,
  ],
  ["half a JPEG", () => cutShort(jpeg()), 400, /cut short/],
  ["half a PNG", () => cutShort(marked().png().toBuffer()), 400, /cut short/],
  ["half a WebP", () => cutShort(marked().webp().toBuffer()), 400, /cut short/],
  ["a PNG without the pixels that it claims", () => pngClaiming(7000, 7000), 400, /damaged/],
  ["a JPEG of 500 scans", withManyScans, 400, /damaged/],
  ["a pixel bomb", () => pngClaiming(30_000, 30_000), 413, /30,000 × 30,000.*60 megapixels/],
  ["a row too many", () => pngClaiming(10_000, 6001), 413, /60 megapixels/],
  ["a thread of a picture", () => pngClaiming(900_000, 2), 413, /40,000 pixels on a side/],
  ["a byte too many", () => Buffer.alloc(limits.pictureBytes + 1), 413, /at most 20 MB/],
])("%s is refused, whatever it claims to be", async (_, make, status, words) => {
  const answer = await sendPicture(world, await world.player(), await make(), { "content-type": "image/jpeg" });
  expect([answer.status, answer.json.error]).toEqual([status, expect.stringMatching(words)]);
});

test("a PNG's packed text never reaches the decoder", async () => {
  const plain = pngClaiming(9, 10);
  expect(checkFile(withTextChunks(plain, 100, 1_000_000))).toEqual(plain);
});

test("one person's flood is refused unread, and holds nobody else up", async () => {
  const [flooder, ana] = await world.players(2);
  const file = await marked().png().toBuffer();
  const slow = new TransformStream();
  const headers = { authorization: `Bearer ${flooder.token}` };
  const send = (body) => world.app.request("/api/pictures", { method: "POST", headers, body, duplex: "half" });
  const first = send(slow.readable);
  const writer = slow.writable.getWriter();
  await writer.write(file);

  const rest = Array.from({ length: MAX_UNPOSTED }, () => send(file));
  expect((await Promise.race(rest)).status).toBe(503);
  await upload(world, ana, file);
  await writer.close();
  const statuses = (await Promise.all([first, ...rest])).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(MAX_UNPOSTED).fill(201), 503]);
});

/** 16-bit RGBA and interlaced, so all of its 128 MB are held at once. */
const costlyPng = () => pngClaiming(4000, 4000, Buffer.alloc(128_007_500), [16, 6, 0, 0, 1]);

test.runIf(!isOnPostgres())("a picture that needs too much memory is refused, and the next one is not", async () => {
  const ana = await world.player();
  const progressive = await jpeg({ progressive: true });
  // The decoder sets memory aside for the size in the header, which is here made 10,000 × 6,000.
  progressive.writeUInt32BE(6000 * 2 ** 16 + 10_000, progressive.indexOf("ffc20011", 0, "hex") + 5);
  // Its header raises no alarm, but the decoder holds hundreds of these rows at once.
  const wide = pngClaiming(40_000, 700, Buffer.alloc(700 * (40_000 * 8 + 1)), [16, 6, 0, 0, 0]);
  for (const file of [progressive, wide]) {
    const { status, json } = await sendPicture(world, ana, file);
    expect([status, json.error]).toEqual([413, expect.stringMatching(/more memory.*smaller copy/)]);
  }
  await upload(world, ana);
});

test("a long screenshot is kept, smaller if that is the only way within the memory", async () => {
  const { size } = await stored(marked(1080, 9000).ensureAlpha().png({ compressionLevel: 1 }).toBuffer());
  expect(size[0]).toBeGreaterThanOrEqual(isOnPostgres() ? 980 : 686);
});

test.runIf(isOnPostgres())("photos and screenshots do not wait for a picture that is costly to decode", async () => {
  const [ana, ben] = await world.players(2);
  const settled = [];
  const { costly } = await decoders.unbounded.queue(async () => {
    const costly = sendPicture(world, ben, costlyPng());
    void costly.then(() => settled.push("costly"));
    await upload(world, ana, await phonePhoto());
    await upload(world, ana, pngClaiming(2064, 2752, Buffer.alloc(2752 * (2064 * 8 + 1)), [16, 6, 0, 0, 0]));
    settled.push("photos");
    return { costly };
  });
  expect([(await costly).status, settled]).toEqual([201, ["photos", "costly"]]);
});

test("a picture that hardly compresses is stored smaller, to keep within the cap", async () => {
  const raw = { width: 1300, height: 1300, channels: 4 };
  const noise = sharp(randomBytes(1300 * 1300 * 4), { raw }).png({ compressionLevel: 0 });
  const { size, bytes } = await stored(noise.toBuffer());
  expect(bytes.length).toBeLessThan(limits.storedPictureBytes);
  expect(size[0]).toBeLessThan(1300);
  expect(size[0]).toBeGreaterThan(700);
});

test("slow uploads hold nobody else up, and one that is broken off leaves nothing behind", async () => {
  const file = await marked().png().toBuffer();
  const slow = [];
  for (const { token } of await world.players(12)) {
    const { readable: body, writable } = new TransformStream();
    const headers = { authorization: `Bearer ${token}` };
    const answer = world.app.request("/api/pictures", { method: "POST", headers, body, duplex: "half" });
    slow.push({ answer, writer: writable.getWriter() });
    await slow.at(-1).writer.write(file);
  }
  await upload(world, await world.player());

  await Promise.all(slow.map(({ writer }, place) => (place === 0 ? writer.abort() : writer.close())));
  const answers = await Promise.all(slow.map(({ answer }) => answer));
  expect(answers.map(({ status }) => status)).toEqual([400, ...Array(11).fill(201)]);
  expect(temporaryBytes.used).toBe(0);
  if (!isOnPostgres()) expect(readdirSync(join(world.deps.settings.dataDir, "uploads"))).toEqual([]);
});

test("uploads on their way take up only so much disk", async () => {
  const ana = await world.player();
  const { max } = temporaryBytes;
  temporaryBytes.max = 100;
  const answer = await sendPicture(world, ana, await jpeg()).finally(() => Object.assign(temporaryBytes, { max }));
  expect([answer.status, answer.json.code]).toEqual([503, "busy"]);
  await upload(world, ana);
});

test.runIf(isOnPostgres())("a server with no folder to write to still takes pictures", async () => {
  vi.stubEnv("TMPDIR", join(import.meta.filename, "nowhere"));
  expect((await stored(jpeg()).finally(vi.unstubAllEnvs)).size).toEqual([600, 400]);
});

test("a picture is its owner's alone until it is posted, and is served as a picture and nothing else", async () => {
  const { bet, creator, players } = await world.givenBet([0]);
  const picture = await upload(world, creator, await jpeg());
  expect((await fetchAs(players[0], picture.url)).status).toBe(404);
  await creator.act(bet, "comments", { pictures: [picture.id] });
  const response = await fetchAs(players[0], picture.thumbnailUrl);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "image/webp",
    "x-content-type-options": "nosniff",
    "cache-control": "private, max-age=86400, immutable",
    "content-security-policy": expect.stringMatching(/default-src 'none'.*sandbox/),
  });
  expect(await sharp(await response.arrayBuffer()).metadata()).toMatchObject({ width: 400, height: 400 });
});

test("pictures that were never posted are few, and go after a day", async () => {
  const { bet, creator } = await world.givenBet();
  const [posted, oldest] = [await upload(world, creator), await upload(world, creator)];
  await creator.act(bet, "comments", { pictures: [posted.id] });
  await world.skip(HOUR);
  const newer = [];
  while (newer.length < MAX_UNPOSTED) newer.push(await upload(world, creator));
  const statuses = () =>
    Promise.all([posted, oldest, newer[0]].map(async ({ url }) => (await fetchAs(creator, url)).status));
  await world.runDueWork();
  expect(await statuses()).toEqual([200, 404, 200]);
  await world.skip(DAY + 1);
  await world.runDueWork();
  expect(await statuses()).toEqual([200, 404, 404]);
});
