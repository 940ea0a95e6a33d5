import { expect, test } from "vitest";
import { columnsHolding, doEverything, personColumns } from "../../tests/support/everything.ts";
import { inChat } from "../../tests/support/linking.ts";
import { deleteAccount, makeKey } from "../../tests/support/own-account.ts";
import { DAY, worldForFile } from "../../tests/support/world.ts";
import { rowsOf } from "../platform/database/database.ts";

const world = worldForFile({ RATE_LIMIT: "on" });

/** For each column that names a person: the part of their export that it fills, or why none does. */
const exportedAs = {
  "bet_events.actor_id": "bets",
  "bet_invitations.invitee_id": "invitationsReceived",
  "bet_invitations.inviter_id": "invitationsSent",
  "bets.creator_id": "bets",
  "bets.judge_id": "bets",
  "bets.opponent_id": "bets",
  "bets.stand_in_id": "bets",
  "blocks.blocked_id": { withheld: "the blocker's own business" },
  "blocks.blocker_id": "blocked",
  "chat_sign_in_links.user_id": { withheld: "a secret" },
  "comments.author_id": "comments",
  "deliveries.user_id": "notifications",
  "email_links.user_id": { withheld: "a secret" },
  "friend_requests.from_id": "requestsSent",
  "friend_requests.to_id": "requestsReceived",
  "friendships.friend_id": "friends",
  "friendships.user_id": "friends",
  "group_bars.user_id": { withheld: "the organisers' own business" },
  "group_members.user_id": "groups",
  "guest_merges.guest_id": "merges",
  "guest_merges.user_id": "merges",
  "host_log.host_id": "hostLog",
  "host_log.person_id": "hostLog",
  "idempotency_keys.user_id": { withheld: "hashes, which are kept for two days" },
  "identities.user_id": "identities",
  "invitation_links.inviter_id": "invitationLinksMade",
  "invitation_links.used_by": "invitationLinksUsed",
  "ledger_accounts.owner_id": "transactions",
  "link_codes.user_id": { withheld: "a secret" },
  "notification_switches.user_id": "notificationPreferences",
  "notifications.actor_id": { withheld: "someone else's inbox" },
  "notifications.user_id": "notifications",
  "participants.user_id": "bets",
  "password_resets.user_id": { withheld: "a secret" },
  "pictures.owner_id": "comments",
  "pool_scores.user_id": "bets",
  "pool_sheets.user_id": "bets",
  "reports.person_id": { withheld: "the reporter's own business" },
  "reports.reporter_id": "reports",
  "season_members.user_id": "seasons",
  "sessions.user_id": "sessions",
  "sign_in_links.user_id": { withheld: "a secret" },
  "webhooks.user_id": "webhooks",
};

/** Other people's history, and the ledger. Each holds an id that leads only to the emptied row. */
const outlivesDeletion = [
  "bet_events.actor_id",
  "bets.barred_ids",
  "bets.creator_id",
  "bets.dispute",
  "bets.judge_id",
  "bets.opponent_id",
  "bets.stand_in_id",
  "host_log.host_id",
  "host_log.person_id",
  "ledger_accounts.owner_id",
  "notifications.actor_id",
  "participants.user_id",
  "pool_scores.user_id",
  "pool_sheets.user_id",
  "users.id",
];

/** Evidence stays while others may vote by it. */
async function untilEveryBetIsFinal() {
  await world.skip(4 * DAY);
  await world.runDueWork();
}

test("the export has a part for every column that names a person", async () => {
  const columns = await personColumns(world);
  expect(Object.keys(exportedAs), "Add new columns to the export, and to exportedAs").toEqual(columns.sort());

  const ana = await doEverything(world, await inChat(world));
  await makeKey(ana);
  const data = await ana.api("GET /users/me/export");
  const parts = Object.values(exportedAs).filter((part) => typeof part === "string");
  expect(parts.filter((part) => !(part in data))).toEqual([]);
  expect(Object.keys(data).filter((part) => data[part].length === 0)).toEqual([]);
});

test("deletion leaves a person's id only in other people's history, and nothing else of theirs anywhere", async () => {
  const chat = await inChat(world, "Quixley in chat", "discord", "chat-id-7391");
  const ana = await doEverything(world, chat);
  const filled = await columnsHolding(world, ana.id);
  const untried = (await personColumns(world)).filter((name) => !filled.includes(name));
  expect(untried, "Handle these in deleteAccount, and fill them in doEverything").toEqual([]);

  const [email, password] = ["vexford@example.com", "correct horse"];
  const profile = { name: "Zephyrine", username: "wobblegong", phone: "+1 415 555 0187", timeZone: "Asia/Thimphu" };
  await ana.api("PUT /users/me/profile", { body: profile });
  await ana.api("POST /users/me/credentials", { body: { email, password } });
  await ana.api("POST /users/me/site-sessions", { body: { site: "https://quillon.example" } });
  await ana.api("POST /wallet/withdraw", { body: { amount: 1, method: "Jarvik's bank", notes: "Rent for Oxbury" } });
  await makeKey(ana, "Marlpit laptop");
  const chatWords = ["Quixley", "chat-id-7391"];
  const words = [...Object.values(profile), ...chatWords, email, "quillon", "Jarvik", "Oxbury", "Marlpit"];
  for (const word of words) expect(await columnsHolding(world, word), word).not.toEqual([]);

  await deleteAccount(ana, password);
  for (const word of words) expect(await columnsHolding(world, word), word).toEqual([]);
  await untilEveryBetIsFinal();
  expect(await columnsHolding(world, ana.id)).toEqual(outlivesDeletion);

  const again = await world.visitor("POST /auth/register", { body: { name: "Wobblegong", email, password } });
  expect(again.user).toMatchObject({ email, username: "wobblegong", balance: 100 });
  expect((await chat.again()).id).not.toBe(ana.id);
});

test("the database refuses a deleted person's id in every column that deletion clears", async () => {
  const triggers = await rowsOf(
    world.deps.db,
    "select tgrelid::regclass::text as table, pg_get_triggerdef(oid) as text from pg_trigger where tgname = 'not_deleted'",
  );
  const guarded = triggers.flatMap(({ table, text }) => [...text.matchAll(/'(\w+)'/g)].map(([, c]) => `${table}.${c}`));
  // These are only written beside a guarded row, or under a lock that deletion takes.
  const inPassing = ["deliveries.user_id", "idempotency_keys.user_id", "notifications.user_id"];
  const unguarded = (await personColumns(world)).filter((name) => ![...guarded, ...outlivesDeletion].includes(name));
  expect(unguarded.sort(), "Give these a not_deleted trigger").toEqual(inPassing);
});
