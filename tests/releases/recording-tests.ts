import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, inject, test, vi } from "vitest";
import { betClocks } from "../../api/bets/lifecycle/clocks.ts";
import { audit } from "../../api/cli/audit.ts";
import { checkBackup, restoreInto } from "../../api/cli/backup/restore.ts";
import { DAY_MS } from "../../api/contract/durations.ts";
import { mailDelivery } from "../../api/notifications/mail.ts";
import { shiftClock } from "../../api/platform/database/clock.ts";
import type { Database } from "../../api/platform/database/database.ts";
import { describeApi } from "../../api/platform/http/openapi.ts";
import { openTestDatabase } from "../support/database.ts";
import { scratchFolders } from "../support/scratch-folder.ts";
import { digestTables } from "../support/table-digests.ts";
import { apiBreaks, hostBreaks } from "./breaks.ts";
import { openBetCall } from "./scenes.ts";
import { openSite, type Site } from "./site.ts";
import { hostSurface, migrationFiles, storageVersion } from "./surface.ts";

/** Recorded answers that were wrong, with the fields that are right. */
const correctedAnswers = {
  // Release 0.1.0 would have refunded this bet, because its creator alone opposed the two who agreed.
  "/bets/bet_RWGHUhRtkKT2D7UWEr4d": (bet) => ({
    ...bet,
    dispute: { ...bet.dispute, outlook: { verdict: "overturned", option: 1 } },
  }),
};
export const read = (folder, name) => JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));

/** What must hold for the data and the surface that were recorded in `folder`. */
export function testRecording(name: string, folder: string) {
  const newFolder = scratchFolders();
  const release = () => read(folder, "release");
  const setClock = (laterMs = 0) => shiftClock(database.db, Date.parse(release().clock) + laterMs - Date.now());
  let database: Database;
  let site: Site;

  // A restore makes that release's tables, fills them and then migrates them, as an upgrade in place does.
  beforeAll(async () => {
    database = await openTestDatabase();
    site = openSite(database, newFolder(), release().secretKey);
    await restoreInto(database.db, site.deps.settings, await checkBackup(join(folder, "database.potluck")));
  });
  afterAll(async () => {
    await site.deps.live.close();
    await database.close();
  });

  test("opens with every row whole, and a clean audit", async () => {
    expect(await digestTables(database.db, release().tables, site.deps.settings.dataDir)).toEqual(release().tables);
    expect(await audit(database.db)).toMatchObject({ ok: true });
  });

  test("gives its session the same answers, and takes its password", async () => {
    await setClock();
    const answers = read(folder, "answers");
    for (const [path, answer] of Object.entries(answers)) {
      expect(await site.call(release().token, path), path).toMatchObject(correctedAnswers[path]?.(answer) ?? answer);
    }
    const { token } = await site.clientFor()("POST /auth/login", { body: release().signIn });
    expect(await site.call(token, "/wallet")).toMatchObject(answers["/wallet"]);
  });

  if (name === "0.1.0") {
    test("has addresses that nobody confirmed, which still get mail", async () => {
      await setClock();
      const user = await site.call(release().token, "/users/me");
      expect(user).toMatchObject({ emailStatus: "legacy", isGuest: false });
      const stranger = site.clientFor(release().openBet.tokens[0]);
      await site.clientFor(release().token)("PATCH /notifications/preferences", {
        body: { friendRequest: { mail: true } },
      });
      await stranger("POST /friends/requests", { body: { userId: user.id } });
      await setClock(60_000);
      const sendMail = vi.fn();
      await mailDelivery.run({ ...site.deps, sendMail });
      expect(sendMail).toHaveBeenCalledWith(
        expect.objectContaining({ to: user.email, text: expect.stringContaining("O'Neil") }),
      );
    });
  }

  test("answers a repeated call with the bet that its key made", async () => {
    await setClock();
    const { id, tokens } = release().openBet;
    const creator = site.clientFor(tokens[0]);
    const { deadline } = await creator("GET /bets/{id}", { params: { id } });
    expect((await creator("POST /bets", openBetCall(deadline))).betId).toBe(id);
  });

  test("has unfinished bets that people and the clocks can finish", async () => {
    await setClock();
    const { openBet, token } = release();
    const [creator, rival] = openBet.tokens.map(site.clientFor);
    const params = { id: openBet.id };
    await creator("POST /bets/{id}/close", { params });
    await creator("POST /bets/{id}/resolve", { params, body: { winningOptionIndex: 0 } });
    await rival("POST /bets/{id}/accept", { params, body: {} });
    expect(await creator("GET /wallet")).toMatchObject({ balance: 110, availableBalance: 110 });
    expect(await rival("GET /wallet")).toMatchObject({ balance: 90, availableBalance: 90 });

    await setClock(2000 * DAY_MS);
    await betClocks.run(site.deps);
    await setClock();
    expect(await site.call(token, "/wallet")).toMatchObject({ activeBets: 0, heldWinnings: 0 });
    expect(await audit(database.db)).toMatchObject({ ok: true });
  });

  test("has migrations that nobody has edited, removed or reordered", () => {
    const { migrations } = release();
    expect(migrationFiles().slice(0, migrations.length)).toEqual(migrations);
  });

  test("has an API, commands and settings that all still work", () => {
    expect(apiBreaks(read(folder, "openapi"), describeApi(site.deps.settings.publicUrl))).toEqual([]);
    expect(hostBreaks(release().host, hostSurface())).toEqual([]);
  });

  if (inject("database") === "embedded") {
    test("has a DATA_DIR that this PGlite can open", async () => {
      const advice = "This PGlite would strand every embedded database. Keep the old one until start-up converts them";
      expect(await storageVersion(database.db), advice).toEqual(release().storage);
    });
  }
}
