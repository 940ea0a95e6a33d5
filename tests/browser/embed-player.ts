import { AxeBuilder } from "@axe-core/playwright";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import config from "../../playwright.config.ts";
import { findChromium } from "../support/chromium.ts";
import type { Player } from "../support/player.ts";
import { pageThemes } from "../support/quick-run.ts";
import { givenBet } from "./given.ts";
import { test as base, blogPost, clickInFrame, expect, type HostOptions } from "./host-page.ts";

export { expect };

const launchOptions = {
  ...config.use?.launchOptions,
  args: [
    // `.localhost` is a secure context, without which a browser ignores Cross-Origin-Opener-Policy.
    ...config.use.launchOptions.args.map((arg) => arg.replace("MAP *.test", "MAP *.localhost 127.0.0.1, MAP *.test")),
    "--test-third-party-cookie-phaseout",
  ],
};

interface Fixtures {
  /** A post on another site that holds these tags. */
  post: (tags: string, options?: HostOptions) => Promise<string>;
  /** An open bet by someone else, and the tag that shows it. */
  embedded: { bet: Awaited<ReturnType<typeof givenBet>>; tag: string; creator: Player; players: () => Promise<number> };
}

export const test = base.extend<Fixtures>({
  launchOptions,
  post: ({ hostPage, server }, use) => use((tags, options) => hostPage(blogPost(server.url, tags), options)),
  async embedded({ newPlayer }, use) {
    const creator = await newPlayer("Olive");
    const bet = await givenBet(creator, [[creator, 0]]);
    const players = async () => (await creator.api("GET /bets/{id}", { params: { id: bet.id } })).participantCount;
    await use({ bet, creator, players, tag: `<potluck-bet code="${bet.shareCode}"></potluck-bet>` });
  },
});

/**
 * For a test of how a session gets into a frame and stays there. Only the whole browser blocks third-party cookies,
 * and a quick run gives other tests a lighter one.
 */
export const cookieTest = test.extend({ launchOptions: { ...launchOptions, executablePath: findChromium() } });

export const control = (frame: FrameLocator, name: string | RegExp) => frame.getByRole("button", { name, exact: true });

/** The window that a press opens. */
export async function opened(page: Page, press: () => Promise<unknown>) {
  const [popup] = await Promise.all([page.context().waitForEvent("page"), press()]);
  return popup;
}

/** The popup closes itself, sometimes before the press on it has been reported. */
export async function finish(popup: Page, last: Locator) {
  await Promise.all([
    popup.waitForEvent("close"),
    last.click().catch((error) => popup.isClosed() || Promise.reject(error)),
  ]);
}

export const allow = (popup: Page) => finish(popup, popup.getByRole("button", { name: /^Allow/ }));

/** For someone who is signed in on Potluck itself: from a fresh card to a confirmation that can be pressed. */
export async function pickAndAllow(page: Page, card: FrameLocator) {
  await clickInFrame(control(card, /^No\b/));
  await allow(await opened(page, () => clickInFrame(control(card, "Sign In to Join"))));
  await expect(card.getByText("Playing as")).toBeVisible();
}

export async function expectAccessible(page: Page) {
  for (const colorScheme of pageThemes) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // How many landmarks a page has, and what they are called, is up to the host.
    const { violations } = await new AxeBuilder({ page })
      .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
      .analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
    expect.soft(found, `accessibility in ${colorScheme}`).toEqual([]);
  }
}
