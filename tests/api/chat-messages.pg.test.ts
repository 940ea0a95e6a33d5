import { describe, expect, test } from "vitest";
import { chatPlatforms } from "../../api/contract/vocabulary.ts";
import { givenChat } from "../support/chat.ts";
import { HOUR, MINUTE, worldForFile } from "../support/world.ts";

const world = worldForFile();

describe.for(chatPlatforms)("in %s", (platform) => {
  const pingOf = ({ id, name }) => (platform === "slack" ? id : name);

  async function givenCard() {
    const chat = await givenChat(world, platform);
    const [ana, ben, cy] = await chat.people("Ana", "Ben", "Cy");
    const bet = await (await ana.account()).create({ question: "Will @everyone come?" });
    await ana.command("share", bet.shareUrl);
    await ben.press(chat.card(), "Yes");
    await cy.press(chat.card(), "No");
    return { chat, ana, ben, cy, bet };
  }

  test("a result mentions its winners, under the first card alone", async () => {
    const { chat, ana, ben, bet } = await givenCard();
    await (await world.player("Webb")).join(bet, 0);
    await (await chat.person("Dee", chat.addChannel())).command("share", bet.shareUrl);
    await (await ana.account()).rule(bet, 0);
    await chat.pass(MINUTE);
    expect(chat.replies().flatMap(({ pings }) => pings)).toEqual([pingOf(ben)]);
    expect(chat.replies().find(({ pings }) => pings.length > 0).text).toMatch(/You won!.*Ben, Webb win \$15/s);
  });

  test("a reminder names its bet, and mentions only whoever must act", async () => {
    const { chat, ana } = await givenCard();
    await chat.pass(HOUR + MINUTE);
    expect(chat.replies()).toMatchObject([
      { text: expect.stringContaining("Your bet needs a ruling: Will @everyone come?"), pings: [pingOf(ana)] },
    ]);
  });

  test("ten direct messages at once become one, which is sent once", async () => {
    const chat = await givenChat(world, platform);
    const ben = await chat.person("Ben");
    await ben.command("notify", "on");
    const [ana, account] = [await world.player(), await ben.account()];
    expect((await account.api("GET /notifications/preferences")).activity.chat).toBe(false);
    for (let count = 0; count < 10; count += 1) {
      const bet = await ana.create({ question: `Bet ${count}?` });
      await account.join(bet, 0);
      await ana.rule(bet, 0);
    }
    await chat.pass(0);
    await chat.pass(MINUTE);
    const [message, ...others] = chat.directMessages();
    expect(others).toEqual([]);
    expect(message.text).toMatch(/You won \$10.00: Bet 0\? \(and 9 more\).*You won \$10.00: Bet 9\?/s);
  });
});
