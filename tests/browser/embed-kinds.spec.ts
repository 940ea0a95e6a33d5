import { iframeCode } from "../../widgets/share/embed-code.ts";
import { allow, control, expect, opened, test } from "./embed-player.ts";
import { givenClosed } from "./given.ts";
import { givenEveryKind } from "./given-kinds.ts";
import { frameOf, gzipBytes, recordRequests } from "./host-page.ts";

test("every kind is read within the budgets, downloads its own views alone, and is played in the post", async ({
  page,
  server,
  post,
  newPlayer,
}) => {
  const [ana, ben] = [await newPlayer(), await newPlayer("Ben")];
  const kinds = await givenEveryKind(ana, ben);
  const tagOf = ({ shareCode }) => `<potluck-bet code="${shareCode}"></potluck-bet>`;
  const card = frameOf(page);
  const requests = recordRequests(page, server.url);
  // Routing turns the browser's cache off, so that each bet is paid for in full.
  await page.route("**/nothing", (route) => route.abort());

  for (const [name, { bet }] of Object.entries(kinds)) {
    requests.length = 0;
    await page.mouse.move(0, 0);
    await page.goto(await post(tagOf(bet)));
    await expect(card.getByRole("heading")).toBeVisible();
    expect(requests, name).toHaveLength(2);
    const read = await gzipBytes(requests);
    expect.soft(read, name).toBeLessThanOrEqual(10_000);
    const styles = await card.locator("style").allTextContents();
    const styled = { number: ".pl-line", date: ".pl-calendar", score: ".pl-scores", list: ".pl-long-list" };
    const own = Object.keys(styled).filter((kind) => kind === bet.kind);
    expect(Object.keys(styled).filter((kind) => styles.join().includes(styled[kind]))).toEqual(own);

    await card.locator("[data-press]").first().click();
    await expect(card.locator("[data-press]")).toHaveCount(0);
    const files = requests.filter((request) => request.url().includes("/embed/assets/"));
    expect(files.flatMap((file) => /\/(number|date|score|list)-[\w-]{8}\.js$/.exec(file.url())?.[1] ?? [])).toEqual(
      own,
    );
    const app = await gzipBytes(files);
    expect.soft(app, name).toBeLessThanOrEqual(120_000);
    console.log(`A ${name} is ${read} bytes with the loader, and its app ${app} more.`);
  }

  for (const [place, { bet, choose, shown }] of Object.values(kinds).entries()) {
    await page.goto(await post(tagOf(bet)));
    if (place === 0) await control(card, /^Guess the/).click();
    await expect(card.locator("[data-press]")).toHaveCount(0);
    await choose(card);
    if (place === 0) {
      const popup = await opened(page, () => control(card, "Sign In to Join").click());
      await popup.getByLabel("Name").fill("Sage");
      await allow(popup);
    }
    await control(card, /^(Place My Bet|Accept Challenge)$/).click();
    await expect(card.getByText(shown).first()).toBeVisible();
  }
});

test("the bare frame given to an open bet of any kind fits its result", async ({ page, hostPage, newPlayer }) => {
  const [ana, ...others] = await Promise.all(["Ana", "Ben", "Cy", "Di", "Ed", "Flo"].map((name) => newPlayer(name)));
  const { challenge: _, ...kinds } = await givenEveryKind(ana, ...others);
  const frames = Object.values(kinds).flatMap(({ bet }) => [iframeCode(bet, {}), iframeCode(bet, { compact: true })]);
  const url = await hostPage(`<!doctype html>${frames.join("").replaceAll('loading="lazy"', "")}`);
  await page.setViewportSize({ width: 344, height: 800 });

  async function expectEveryCardFits() {
    await page.goto(url);
    for (const frame of await page.locator("iframe").all()) {
      const card = frame.contentFrame().locator("body");
      const question = await card.getByRole("heading").textContent();
      const [needed, given] = await card.evaluate((body) => [body.offsetHeight, innerHeight]);
      expect.soft(needed, `${question}`).toBeLessThanOrEqual(given);
    }
  }

  await expectEveryCardFits();
  for (const { bet, result } of Object.values(kinds)) {
    await givenClosed(ana, bet);
    await ana.api("POST /bets/{id}/resolve", { params: { id: bet.id }, body: { result } });
  }
  await expectEveryCardFits();
});
