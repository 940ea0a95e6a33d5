import { limits } from "../../api/contract/limits.ts";
import { iframeCode } from "../../widgets/share/embed-code.ts";
import { isQuickRun } from "../support/quick-run.ts";
import { allow, control, expect, opened, test } from "./embed-player.ts";
import { givenBet, givenClosed, givenRuled, inDays } from "./given.ts";
import { givenDisputed, givenVote } from "./given-dispute.ts";

const words = (length: number, start = "") =>
  `${start}${"Whoever wins the Thursday quiz must bring pudding for everybody. ".repeat(40)}`.slice(0, length).trim();

const texts = {
  short: { name: "Ana", terms: {} },
  usual: {
    name: "Alexandra Montgomery",
    terms: { question: words(70), description: words(200), outcomes: [words(35, "A "), "No", "Too close to call"] },
  },
  longest: {
    name: words(limits.nameLength),
    terms: {
      question: words(limits.questionLength),
      description: words(limits.proseLength),
      outcomes: [..."ABCDE"].map((letter) => words(limits.optionLength, letter)),
    },
  },
};

for (const [length, { name, terms }] of Object.entries(texts)) {
  if (isQuickRun && length === "usual") continue;
  test(`the frame given to an open bet with ${length} texts fits every later state, in the reader's zone`, async ({
    page,
    server,
    hostPage,
    newPlayer,
  }) => {
    const [ana, ben, cy] = [await newPlayer(name), await newPlayer("Ben"), await newPlayer("Cy")];
    const states = {
      open: async () => {},
      closed: (bet) => givenClosed(ana, bet),
      cancelled: ({ id }) => ana.api("POST /bets/{id}/cancel", { params: { id }, body: { reason: words(300) } }),
      reposted: ({ id }) => givenBet(ana, [], { repostOf: id }),
      ruled: (bet) => givenRuled(ana, bet, 0),
      unwon: (bet) => givenRuled(ana, bet, bet.options.length - 1),
      async disputed(bet) {
        await givenRuled(ana, bet, 0);
        await givenDisputed(ben, bet, 1);
      },
      async overturned(bet) {
        await states.disputed(bet);
        await givenVote(cy, bet, 1);
      },
    };

    let post = `<!doctype html><meta name="viewport" content="width=device-width">`;
    for (const [state, reach] of Object.entries(states)) {
      const picks = [ana, ben, cy].map((player) => [player, player === ana || state === "unwon" ? 0 : 1]);
      const bet = await givenBet(ana, picks, { ...terms, resolveBy: inDays(400) });
      const { html } = await (await fetch(`${server.localUrl}/oembed?url=${bet.shareUrl}`)).json();
      const compact = iframeCode(bet, { compact: true });
      post += `<div id="${state}">${html}${compact}</div>`.replaceAll('loading="lazy"', "");
      await reach(bet);
    }
    await page.goto(await hostPage(post));

    for (const width of [800, 344]) {
      await page.setViewportSize({ width, height: 800 });
      for (const state of Object.keys(states)) {
        for (const frame of await page.locator(`#${state} iframe`).all()) {
          await frame.scrollIntoViewIfNeeded();
          const card = frame.contentFrame().locator("body");
          await expect(card.getByRole("heading")).toBeVisible();
          const [needed, given] = await card.evaluate((body) => [body.offsetHeight, innerHeight]);
          expect.soft(needed, `${state}, in a page ${width} px wide`).toBeLessThanOrEqual(given);
        }
      }
    }
    const notice = page.locator("#disputed iframe").first().contentFrame().getByText("Voting ends by");
    const endsAt = new Date((await notice.locator("time").getAttribute("datetime")) ?? "");
    await expect(notice).toContainText(
      endsAt.toLocaleTimeString("en-US", { timeZone: "America/New_York", timeStyle: "short" }),
    );
  });
}

test("a player's steps and dialogs fit a bare frame", async ({ page, hostPage, embedded }) => {
  await page.setViewportSize({ width: 344, height: 800 });
  await page.goto(await hostPage(`<!doctype html>${iframeCode(embedded.bet, {})}`));
  const card = page.frameLocator("iframe");
  const overflow = () => card.locator("html").evaluate((root) => root.scrollHeight - innerHeight);
  await control(card, /^No\b/).click();
  const popup = await opened(page, () => control(card, "Sign In to Join").click());
  expect(await overflow()).toBe(0);
  await popup.getByLabel("Name").fill("Sage");
  await allow(popup);
  await control(card, "Place My Bet").click();
  await expect(card.getByText("You're in!")).toBeVisible();
  await control(card, "Sign out").click();
  await expect(control(card, "Sign out anyway")).toBeInViewport({ ratio: 1 });
  await expect.poll(overflow).toBe(0);
});
