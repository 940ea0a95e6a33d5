import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { invite, makeFriends } from "../../tests/support/friends.ts";
import { joinGroup } from "../../tests/support/groups.ts";
import { startMailServer } from "../../tests/support/mail-server.ts";
import { DAY, expectRefusal, HOUR, worldForFile } from "../../tests/support/world.ts";
import { users } from "../accounts/tables.ts";

const smtp = await startMailServer();
afterAll(() => smtp.close());
const world = worldForFile({ SMTP_URL: smtp.url, MESSAGE_DELAY_SECONDS: "10" });
const DELAY_MS = 10_000;

async function giveNewAddress(player) {
  const email = `${randomUUID()}@example.com`;
  await world.deps.db.update(users).set({ email, emailStatus: "confirmed" }).where(eq(users.id, player.id));
  return email;
}

async function reader() {
  const player = await world.player();
  const email = await giveNewAddress(player);
  /** The mail that has arrived since the last call, once all that is waiting has had its time. */
  async function mail() {
    await world.runDueWork();
    await world.skip(DELAY_MS);
    await world.runDueWork();
    return smtp.received.splice(0).filter(({ to }) => to.includes(email));
  }
  return { ...player, mail, subjects: async () => (await mail()).map(({ subject }) => subject) };
}

/** The player stakes $10 and wins $15. */
async function win(player, question = "Rain?") {
  const { creator, bet } = await world.givenBet([0, 1], { question });
  await player.join(bet, 0);
  await creator.rule(bet, 0);
  return { creator, bet };
}

test("a mail names the bet and the whole payout, and leads to the result", async () => {
  const ana = await reader();
  const { bet } = await win(ana);
  expect(await ana.mail()).toMatchObject([
    { subject: "You won $15.00: Rain?", text: expect.stringContaining(`/bet/${bet.id}/resolution`) },
  ]);
});

test("ten at once become one, which begins with the money", async () => {
  const [ana, ben] = [await reader(), await world.player("Ben")];
  await makeFriends(ben, ana);
  for (let count = 1; count < 10; count += 1) await invite(ben, await ben.create({ question: `Bet ${count}?` }), ana);
  await win(ana);
  const [mail, ...others] = await ana.mail();
  expect([mail.subject, others]).toEqual(["You won $15.00: Rain? (and 9 more)", []]);
  expect(mail.text.match(/^Ben invited you to a bet: Bet \d\?$/gm)).toHaveLength(9);
});

test("what is no longer true is not sent", async () => {
  const [ana, ben] = [await reader(), await world.player("Ben")];
  await makeFriends(ben, ana);
  const [joined, cancelled] = [await ben.create(), await ben.create()];
  for (const bet of [joined, cancelled]) await invite(ben, bet, ana);
  await ana.join(joined, 0);
  await ben.act(cancelled, "cancel");
  expect(await ana.subjects()).toEqual([]);

  const { creator, bet } = await win(ana);
  await creator.act(bet, "unresolve");
  await creator.act(bet, "resolve", { winningOptionIndex: 1 });
  expect(await ana.subjects()).toEqual(["You lost: Rain?"]);
});

const topics = {
  groupBet: [
    "Ben made a bet in your group: Rain?",
    (ben, _ana, group) => ben.create({ question: "Rain?", groupId: group.id }),
  ],
  closingSoon: [
    "Last call to make your pick: Rain?",
    async (ben, ana, group) => {
      await ben.create({ question: "Rain?", groupId: group.id });
      await ana.mail();
      await world.skip(HOUR / 2);
    },
  ],
  postponed: [
    "Ben postponed the result, and with it the refund date: Rain?",
    async (ben, ana) => {
      const bet = await ben.create({ question: "Rain?" });
      await ana.join(bet, 0);
      await ben.edit(bet, { resolveBy: world.inMs(DAY) });
    },
  ],
  activity: [
    "Ben commented on your bet: Rain? (and 1 more)",
    async (ben, ana) => {
      const bet = await ana.create({ question: "Rain?" });
      await ben.join(bet, 0);
      await ben.act(bet, "comments", { text: "Easy" });
    },
  ],
};

test.for(Object.entries(topics))("%s is mailed as its own switch says", async ([topic, [subject, cause]]) => {
  const [ana, ben] = [await reader(), await world.player("Ben")];
  const { group } = await ben.api("POST /groups", { body: { name: "Sunday league" } });
  await joinGroup(ana, group);
  const isOn = topic !== "activity";
  expect((await ana.api("GET /notifications/preferences"))[topic]).toEqual({ mail: isOn, push: isOn, chat: false });
  for (const mail of [true, false]) {
    await ana.api("PATCH /notifications/preferences", { body: { [topic]: { mail } } });
    await cause(ben, ana, group);
    expect(await ana.subjects()).toEqual(mail ? [subject] : []);
  }
});

async function givenMail() {
  const ana = await reader();
  await win(ana);
  const [{ text }] = await ana.mail();
  const headers = smtp.headers.at(-1);
  const oneClick = new URL(/^List-Unsubscribe: <(\S+)>$/m.exec(headers)[1]);
  return { ana, headers, oneClick, page: new URL(/^Unsubscribe: (\S+)$/m.exec(text)[1]) };
}

test("a scanner that fetches the unsubscribe links changes nothing", async () => {
  const { ana, oneClick, page } = await givenMail();
  for (const method of ["GET", "HEAD"]) {
    const { status, headers } = await world.app.request(oneClick, { method });
    expect([status, headers.get("location")]).toEqual([302, page.pathname + page.hash]);
  }
  await win(ana);
  expect(await ana.mail()).toHaveLength(1);
});

test.for([URLSearchParams, FormData])(
  "one click stops all mail, even what waits, and no other channel: %o",
  async (Form) => {
    const { ana, headers, oneClick } = await givenMail();
    expect(headers).toMatch(/^List-Unsubscribe-Post: List-Unsubscribe=One-Click$/m);
    await win(ana);
    const body = new Form();
    body.set("List-Unsubscribe", "One-Click");
    expect((await world.app.request(oneClick, { method: "POST", body })).status).toBe(200);
    await win(ana);
    expect(await ana.mail()).toEqual([]);
    const preferences = await ana.api("GET /notifications/preferences");
    expect(Object.values(preferences).filter(({ mail }) => mail)).toEqual([]);
    expect(preferences.result.push).toBe(true);
  },
);

test("an unsubscribe link works for no other account, and not once the address has changed", async () => {
  const { ana, page } = await givenMail();
  const unsubscribe = (token) => world.visitor("POST /notifications/unsubscribe", { query: { token } });
  const token = page.hash.slice(1);
  await expectRefusal(unsubscribe(token.replace(ana.id, (await reader()).id)), 400);
  await expectRefusal(unsubscribe(token.slice(0, -1)), 400);
  await giveNewAddress(ana);
  await expectRefusal(unsubscribe(token), 400);
});
