import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { configureSession } from "../../api/cli/backup/catalogue.ts";
import { load } from "../../api/cli/backup/load.ts";
import { checkBackup } from "../../api/cli/backup/restore.ts";
import { pictureRestore } from "../../api/cli/backup/restore-pictures.ts";
import { emailOf } from "../../api/cli/demo/driver.ts";
import { rowsOf } from "../../api/platform/database/database.ts";
import { applyMigrations } from "../../api/platform/database/migrate.ts";
import { startMailServer } from "../support/mail-server.ts";
import { MINUTE, openWorld } from "../support/world.ts";

const folder = join(import.meta.dirname, "0.1.0");
const { clock, token } = JSON.parse(readFileSync(join(folder, "release.json"), "utf8"));

/** Rows as release 0.1.0 left them: a refund that waits for a second try by mail, and one that waits for a bot. */
const leaveMessagesWaiting = sql`
  with cancelled as (select id, question from bets where status = 'cancelled' order by id limit 1),
  waiting (id, user_id, mail_due_at, mail_attempts, chat_due_at) as (
    select 'ntf_mail', id, ${clock}::timestamptz, 1, null from users where email = ${emailOf("Ana")}
    union all select 'ntf_chat', user_id, null, 0, ${clock}::timestamptz from identities where provider = 'slack'),
  stored as (
    insert into notifications
      (id, user_id, mail_due_at, mail_attempts, chat_due_at, chat_direct, kind, bet_id, outcome, payout_cents, created_at)
    select waiting.*, true, 'refund', cancelled.id, 'refunded', 1234, ${clock}::timestamptz from waiting, cancelled)
  select question from cancelled`;

test("mail and chat messages that wait in a database of release 0.1.0 are sent after the upgrade, once", async () => {
  const smtp = await startMailServer();
  const world = await openWorld({ SMTP_URL: smtp.url });
  onTestFinished(() => Promise.all([smtp.close(), world.close()]));
  const { db, settings } = world.deps;
  const backup = await checkBackup(join(folder, "database.potluck"));
  const [{ question }] = await db.transaction(async (tx) => {
    await configureSession(tx);
    for (const statement of ["drop schema public cascade", "create schema public"])
      await tx.execute(sql.raw(statement));
    await applyMigrations(tx, backup.migrations.length);
    await load(tx, pictureRestore(settings, backup).entries());
    const waiting = await rowsOf(tx, leaveMessagesWaiting);
    await applyMigrations(tx);
    return waiting;
  });
  await world.skip(Date.parse(clock) - Date.now());

  const lease = async () =>
    (await world.service("POST /chat/messages/lease", { body: { platform: "slack" } })).messages;
  await world.runDueWork();
  const messages = await lease();
  expect(messages).toMatchObject([{ userId: "U1", direct: true, question, title: expect.stringContaining("$12.34") }]);
  await world.service("DELETE /chat/messages/{id}", { params: messages[0] });
  await world.skip(5 * MINUTE);
  await world.runDueWork();
  expect(await lease()).toEqual([]);
  // The recording itself holds mail that waits for each of these.
  const mailTo = (name) => smtp.received.filter(({ to }) => to.includes(emailOf(name))).map(({ text }) => text);
  for (const name of ["Ben", "Cy", "Dee", "Eli", "Flo", "Hal"]) expect(mailTo(name), name).toHaveLength(1);
  expect(mailTo("Ana")).toEqual([expect.stringContaining(`You get your $12.34 back: ${question}`)]);

  // She had switched invitations off, and her bets' old joins are no news.
  const ana = world.clientFor(token);
  expect(await ana("GET /notifications/preferences")).toMatchObject({
    closingSoon: { mail: false },
    postponed: { mail: true },
  });
  expect(await rowsOf(db, sql`select id from notifications where kind = 'joined'`)).toEqual([]);
});
