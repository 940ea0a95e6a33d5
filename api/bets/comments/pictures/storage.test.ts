import fs, { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { eq, sum } from "drizzle-orm";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { databaseSettings, isOnPostgres } from "../../../../tests/support/database.ts";
import { deleteAccount } from "../../../../tests/support/own-account.ts";
import { marked, sendPicture, upload } from "../../../../tests/support/pictures.ts";
import { DAY, HOUR, worldForFile } from "../../../../tests/support/world.ts";
import { attemptLimits } from "../../../accounts/attempts.ts";
import { takeDownCommand } from "../../../cli/moderation.ts";
import { pictures } from "../tables.ts";
import { idsWithFiles, pictureFile, picturesFolder, withFileRemovalPaused } from "./files.ts";
import { preparePictureFiles } from "./move-to-files.ts";
import { MAX_UNPOSTED, removeFilesWithoutRows } from "./store.ts";

const world = worldForFile({ ...databaseSettings(), RATE_LIMIT: "on", ACCOUNT_STORAGE_LIMIT_MB: "1" });
const MB = 2 ** 20;

async function givenPosted() {
  const { bet, creator } = await world.givenBet();
  const picture = await upload(world, creator);
  const { comment } = await creator.act(bet, "comments", { pictures: [picture.id] });
  const params = { id: bet.id, commentId: comment.id };
  return { bet, creator, picture, remove: () => creator.api("DELETE /bets/{id}/comments/{commentId}", { params }) };
}

const rowOf = async ({ id }) => (await world.deps.db.select().from(pictures).where(eq(pictures.id, id)))[0];
const filesOf = async ({ id }) => (await idsWithFiles(world.deps.settings)).filter((each) => each === id).length;
const setSize = ({ id }, storedBytes) => world.deps.db.update(pictures).set({ storedBytes }).where(eq(pictures.id, id));
const send = async (player) => sendPicture(world, player, await marked().png().toBuffer());

test("the day's uploads are counted when they are made, whatever becomes of them", async () => {
  const { allowed } = attemptLimits.uploadPicture;
  attemptLimits.uploadPicture.allowed = MAX_UNPOSTED + 3;
  onTestFinished(() => void Object.assign(attemptLimits.uploadPicture, { allowed }));
  const { creator, remove } = await givenPosted();
  await remove();
  expect((await sendPicture(world, creator, Buffer.of(0))).status).toBe(415);
  const file = await marked(8, 8).png().toBuffer();
  for (let made = 1; made < attemptLimits.uploadPicture.allowed; made += 1) await upload(world, creator, file);
  expect(await world.deps.db.$count(pictures, eq(pictures.ownerId, creator.id))).toBe(MAX_UNPOSTED);
  await world.skip(23 * HOUR);
  expect(await send(creator)).toMatchObject({
    status: 429,
    json: { error: expect.stringMatching(/Too many pictures in one day/) },
  });
  await world.skip(HOUR);
  await upload(world, creator);
});

describe("limits in bytes", () => {
  afterEach(() => {
    world.deps.settings.storageLimitMb = undefined;
  });

  test("an account that is full is told so, until it deletes a picture", async () => {
    const { creator, picture, remove } = await givenPosted();
    await setSize(picture, MB);
    const { status, json } = await send(creator);
    expect([status, json.code, json.error]).toEqual([409, "account_storage_full", expect.stringMatching(/your 1 MB/)]);
    await upload(world, await world.player());
    await remove();
    await upload(world, creator);
  });

  test("of uploads that arrive together, only as many as fit on the site are kept", async () => {
    const { picture, remove } = await givenPosted();
    const used = async () => Number((await world.deps.db.select({ n: sum(pictures.storedBytes) }).from(pictures))[0].n);
    const { storedBytes } = await rowOf(picture);
    world.deps.settings.storageLimitMb = 5;
    await setSize(picture, 5 * MB - (await used()) - storedBytes);

    const answers = await Promise.all((await world.players(6)).map(send));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 507, 507, 507, 507]);
    expect(answers.find(({ status }) => status === 507).json).toEqual({
      code: "storage_full",
      error: expect.stringMatching(/site has used up its 5 MB/),
    });
    expect(await used()).toBe(5 * MB);
    const rows = await world.deps.db.$count(pictures);
    expect(await idsWithFiles(world.deps.settings)).toHaveLength(isOnPostgres() ? 0 : 2 * rows);
    await remove();
  });
});

test.runIf(isOnPostgres())("PostgreSQL holds a picture itself, for all of its replicas", async () => {
  const { image, thumbnail, storedBytes } = await rowOf((await givenPosted()).picture);
  expect(storedBytes).toBe(image.length + thumbnail.length);
  expect(existsSync(picturesFolder(world.deps.settings))).toBe(false);
});

describe.runIf(!isOnPostgres())("beside the embedded database", () => {
  test.each([
    ["its comment is deleted", ({ remove }) => remove()],
    ["its owner's account is deleted", ({ creator }) => deleteAccount(creator)],
    ["its bet is taken down", ({ bet }) => takeDownCommand(world.deps, bet.id)],
  ])("a picture's files go as soon as %s", async (_, erase) => {
    const [posted, other] = [await givenPosted(), await givenPosted()];
    expect(await rowOf(posted.picture)).toMatchObject({ image: null, thumbnail: null });
    expect(await filesOf(posted.picture)).toBe(2);
    await erase(posted);
    expect([await filesOf(posted.picture), await filesOf(other.picture)]).toEqual([0, 2]);
  });

  test("files stay while a backup needs them, and go when it ends", async () => {
    const { picture, remove } = await givenPosted();
    await withFileRemovalPaused(async () => {
      await remove();
      await world.runDueWork();
      expect(await filesOf(picture)).toBe(2);
    });
    expect(await filesOf(picture)).toBe(0);
  });

  test("a sweep leaves alone the files of a picture whose row is on its way", async () => {
    let isDone = false;
    const uploading = upload(world, await world.player()).finally(() => (isDone = true));
    while (!isDone) await removeFilesWithoutRows(world.deps);
    expect(await filesOf(await uploading)).toBe(2);
  });

  test("what a crash left behind is swept, with pictures that were never posted, and nothing else", async () => {
    const { settings } = world.deps;
    const [{ picture }, unposted] = [await givenPosted(), await upload(world, await world.player())];
    const [abandoned, arriving] = ["a", "b"].map((name) => join(settings.dataDir, "uploads", `potluck_upload_${name}`));
    const stray = [pictureFile(settings, "pic_a", "image"), `${pictureFile(settings, "pic_b", "image")}.new`];
    const kept = [arriving, join(picturesFolder(settings), "notes.txt")];
    for (const file of [...stray, abandoned, ...kept]) writeFileSync(file, "x");
    utimesSync(abandoned, 0, 0);
    await world.skip(DAY + 1);
    await world.runDueWork();
    expect([...stray, abandoned, ...kept].filter(existsSync)).toEqual(kept);
    expect([await filesOf(picture), await filesOf(unposted)]).toEqual([2, 0]);
  });

  test("pictures that the disk has no room to move stay in their rows, and are served from there", async () => {
    const { creator, picture } = await givenPosted();
    const bytes = Buffer.from("in a row");
    const row = { ownerId: creator.id, width: 1, height: 1, image: bytes, thumbnail: bytes };
    const id = `${picture.id}_old`;
    await world.deps.db.insert(pictures).values({ ...row, id, storedBytes: 1 });
    const statfs = vi.spyOn(fs, "statfsSync").mockReturnValue({ blocks: 1e6, bavail: 1, bsize: 4096 });
    syncBuiltinESMExports();
    onTestFinished(() => {
      statfs.mockRestore();
      syncBuiltinESMExports();
    });
    const said = [];
    await preparePictureFiles(world.deps, (line) => said.push(line));
    expect(said).toEqual([expect.stringMatching(/still work.*\d+ MB of free disk/)]);
    expect((await world.request("GET", `/api/pictures/${id}`, creator)).text).toBe("in a row");
  });

  describe("that is new", () => {
    const empty = worldForFile();

    test("the pictures of the database before it are set aside, not swept", async () => {
      const { settings } = empty.deps;
      mkdirSync(picturesFolder(settings));
      writeFileSync(pictureFile(settings, "pic_a", "image"), "x");
      const said = [];
      await preparePictureFiles(empty.deps, (line) => said.push(line));
      await empty.runDueWork();
      expect(readdirSync(/moved to (.+)\.$/.exec(said[0])[1])).toEqual(["pic_a.image.webp"]);
    });
  });
});
