import type { Page } from "@playwright/test";
import { roomForCard } from "../../widgets/share/embed-code.ts";
import { givenBet } from "./given.ts";
import { blogPost, expect, frameOf, gzipBytes, recordRequests, test } from "./host-page.ts";

const tagFor = ({ shareCode, shareUrl, question }, attributes = "") =>
  `<potluck-bet code="${shareCode}" ${attributes}><a href="${shareUrl}">${question}</a></potluck-bet>`;

test("a reader pays 2 requests and 10 kB, with no React before intent and 120 kB after", async ({
  page,
  context,
  server,
  hostPage,
  newPlayer,
}) => {
  const ana = await newPlayer();
  const bet = await givenBet(ana, [[ana, 0]]);
  const requests = recordRequests(page, server.url);
  await page.goto(await hostPage(blogPost(server.url, tagFor(bet))));
  const card = frameOf(page);
  await expect(card.getByRole("button", { name: /^Yes/ })).toBeVisible();
  await page.waitForLoadState("networkidle");

  expect(requests.map((request) => new URL(request.url()).pathname)).toEqual([
    "/embed.js",
    `/embed/bet/${bet.shareCode}`,
  ]);
  const [loader, total] = [await gzipBytes(requests.slice(0, 1)), await gzipBytes(requests)];
  expect(loader).toBeLessThanOrEqual(1500);
  expect(total).toBeLessThanOrEqual(10_000);
  expect(await context.cookies()).toEqual([]);

  await card.getByRole("heading").hover();
  await expect.poll(() => requests.length).toBeGreaterThan(2);
  await page.waitForLoadState("networkidle");
  const files = () => requests.filter((request) => request.url().includes("/embed/assets/"));
  await expect.poll(() => files().some((request) => request.url().endsWith(".css"))).toBe(true);
  await card.getByRole("button", { name: /^No/ }).click();
  await expect(card.getByRole("button", { name: /^No/, pressed: true })).toBeVisible();
  const named = await card.locator("main").evaluate((root) => JSON.parse(root.dataset.state ?? "").app);
  expect(
    files()
      .map((request) => new URL(request.url()).pathname)
      .sort(),
  ).toEqual(named.sort());
  expect(named.join()).not.toMatch(/wallet|create|friends/);
  const app = await gzipBytes(files());
  expect(app).toBeLessThanOrEqual(120_000);
  console.log(`The loader is ${loader} bytes, a card ${total} with it, and the app ${app} more.`);
});

const prose = "<p>We argued about it all through dinner, and nobody would give an inch, so here we are.</p>".repeat(30);
const column = "<style>main { max-width: 640px; margin: auto }</style>";

async function watchShifts(page: Page) {
  await page.addInitScript(`
    window.shift = 0;
    window.shifts = new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)));
    shifts.observe({ type: "layout-shift", buffered: true });
  `);
}

const painted = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

for (const device of ["desktop", "phone"] as const) {
  for (const [loader, attributes] of [
    ["runs before the first paint", ""],
    ["runs before the first paint", "compact"],
    ["is late, and the tag holds room as the Embed tab writes it", `style="${roomForCard({})}"`],
  ]) {
    test(`the host page shifts under 0.05 on a ${device} when the loader ${loader} ${attributes}`, async ({
      newVisitor,
      server,
      hostPage,
      newPlayer,
    }) => {
      const ana = await newPlayer();
      const bet = await givenBet(ana, [[ana, 0]], { question: "Will it rain on Saturday?" });
      const { page } = await newVisitor({ device });
      await watchShifts(page);
      const isLate = attributes.includes("style");
      let release = () => {};
      const released = new Promise<void>((resolve) => (release = resolve));
      await page.route(isLate ? "**/embed.js" : "**/embed/bet/*", (route) => released.then(() => route.continue()));
      const post = blogPost(server.url, tagFor(bet, attributes) + prose, column);
      await page.goto(await hostPage(isLate ? post : post.replace(" async", "")), { waitUntil: "domcontentloaded" });
      await painted(page);
      release();

      const card = frameOf(page).locator("body");
      await expect(page.getByRole("link", { name: bet.question })).toBeHidden();
      const heightOf = async (box) => (await box.boundingBox()).height;
      await expect
        .poll(async () => Math.abs((await heightOf(page.locator("potluck-bet"))) - (await heightOf(card))))
        .toBeLessThan(1);
      await painted(page);
      const shift = await page.evaluate<number>("shifts.takeRecords().reduce((sum, { value }) => sum + value, shift)");
      console.log(`A ${await heightOf(card)} px card shifted the page by ${shift.toFixed(4)}.`);
      expect(shift).toBeLessThan(0.05);
    });
  }
}
