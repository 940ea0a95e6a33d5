import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { newEmailLink } from "../../api/accounts/addresses/links.ts";
import { passwordResets } from "../../api/accounts/tables.ts";
import { logAction } from "../../api/host/log.ts";
import { rowsOf } from "../../api/platform/database/database.ts";
import { ask, block, invitationPath, invite, makeFriends } from "./friends.ts";
import { createPool, enterResults, game, givenGroup, joinGroup, on, playPool } from "./groups.ts";
import { report } from "./hosts.ts";
import { codeOf, deviceToken, onTheWeb, signInOver, webLinkToken } from "./linking.ts";
import { upload } from "./pictures.ts";
import { storeUnreachableSubscription } from "./push-service.ts";
import { DAY } from "./world.ts";

/** Columns that are named like a reference, and hold no person's id. */
const notPeople =
  /\.(bet|login|comment|space|home_space|channel|message|platform_user|transfer|effect|group|season|repeat|session|subject)_id$|resolve_by$/;

const allColumns = (world) =>
  rowsOf(
    world.deps.db,
    sql`select c.relname as table, a.attname as column, c.relname || '.' || a.attname as name,
        exists (select from pg_constraint k where k.conrelid = c.oid and a.attnum = any(k.conkey)
          and k.confrelid = 'users'::regclass) as "refersToUsers"
      from pg_class c join pg_attribute a on a.attrelid = c.oid
      where c.relkind = 'r' and c.relnamespace = 'public'::regnamespace and a.attnum > 0 and not a.attisdropped`,
  );

/** Every column, in any table, that holds this text anywhere and in any case. */
export async function columnsHolding(world, text) {
  const searches = (await allColumns(world)).map(
    ({ table, column, name }) =>
      sql`select ${name}::text as name from ${sql.identifier(table)} where strpos(lower(${sql.identifier(column)}::text), lower(${text})) > 0`,
  );
  return (await rowsOf(world.deps.db, sql.join(searches, sql` union `))).map(({ name }) => name).sort();
}

/** Every column that refers to a person, or is named as if it did. */
export const personColumns = async (world) =>
  (await allColumns(world))
    .filter(({ name, refersToUsers }) => refersToUsers || (/_(id|by)$/.test(name) && !notPeople.test(name)))
    .map(({ name }) => name);

async function playInGroups(world, player) {
  const { organiser, group } = await givenGroup(world);
  await joinGroup(player, group);
  await on(organiser, group, "PATCH /groups/{id}/members/{userId}", {
    params: { userId: player.id },
    body: { role: "organiser" },
  });
  await on(organiser, group, "POST /groups/{id}/seasons", { body: { name: "Spring" } });
  const pool = await createPool(organiser, [game(world)], { groupId: group.id });
  await playPool(player, pool, { 0: [1, 0] });
  await enterResults(organiser, pool, { 0: [1, 0] });
  await world.skip(3 * DAY);
  await player.act(pool, "resolve", {});
  const other = await givenGroup(world);
  await on(other.organiser, other.group, "PUT /groups/{id}/barred/{userId}", { params: { userId: player.id } });
}

/** Leaves the account's id in every column that can hold a person's. */
export async function doEverything(world, chat) {
  const old = await onTheWeb(world, chat);
  await playInGroups(world, old);
  const [friend, pest, newcomer] = await world.players(3);
  await makeFriends(old, friend);
  await ask(await world.player(), old);
  await makeFriends(pest, old);
  await block(old, pest);
  await block(pest, old);
  await invitationPath(old);
  const token = (await invitationPath(newcomer)).split("/").at(-1);
  await old.api("POST /friends/links/{token}/accept", { params: { token } });

  await invite(old, await old.create(), friend);
  const thoughtBetterOf = await friend.create();
  await old.join(thoughtBetterOf, 0);
  await old.act(thoughtBetterOf, "leave");
  const bet = await friend.create({ optionIndex: 0 });
  await invite(friend, bet, old);
  await old.join(bet, 1, "one-press");
  await newcomer.join(bet, 0);
  await friend.rule(bet, 0);
  await old.act(bet, "dispute", { reason: "The street was dry", optionIndex: 1 });
  const judged = await friend.create({ judgeId: old.id, optionIndex: 0 });
  await old.act(judged, "close");
  await old.act(judged, "reopen", { deadline: judged.deadline });
  await old.rule(judged, 0);
  await old.act(await friend.create({ judgeId: old.id }), "decline");
  await old.act(await friend.create({ pick: 0, challenge: { stake: 1, opponentId: old.id } }), "decline");
  await upload(world, old);
  await report(old, "bet", judged);
  await report(friend, "name", old);
  await logAction(world.deps.db, old.id, "sign_in_link", { personId: old.id });

  await old.api("PATCH /notifications/preferences", { body: { result: { chat: true } } });
  await old.api("POST /webhooks", { body: { url: "https://hooks.invalid/", events: ["pool.results"] } });
  await signInOver(world, await world.player(), old);
  await signInOver(world, old, await world.player());
  await Promise.all([codeOf(old), webLinkToken(await chat.again()), deviceToken(old)]);
  await newEmailLink(world.deps, { userId: old.id, purpose: "confirm", email: "old@example.com" });
  await world.deps.db.insert(passwordResets).values({ tokenHash: randomUUID(), userId: old.id, expiresAt: new Date() });
  await world.visitor("GET /push/key");
  await storeUnreachableSubscription(world.deps.db, old.token);
  return old;
}
