// Live updates and a query's own retries read again at moments of their own. Were the network mended before a click,
// one of them could get there first, and take away the button or the state that the test is about.
import type { Page } from "@playwright/test";

async function watchForClick(page: Page) {
  await page.evaluate(() => {
    Object.assign(window, { wasClicked: false });
    addEventListener("click", () => Object.assign(window, { wasClicked: true }), true);
  });
}

/** The routes that make requests fail go on doing so until the page is next clicked, and then stand aside. */
export async function failUntilNextClick(page: Page) {
  await watchForClick(page);
  await page.route("**/*", async (route) => {
    const isMended = await page.evaluate("window.wasClicked !== false").catch(() => true);
    await (isMended ? route.continue() : route.fallback());
  });
}

/** These requests get no answer until the page is next clicked. */
export async function holdUntilNextClick(page: Page, url: string) {
  await watchForClick(page);
  await page.route(url, async (route) => {
    await page.waitForFunction("window.wasClicked !== false").catch(() => {});
    await route.continue();
  });
}
