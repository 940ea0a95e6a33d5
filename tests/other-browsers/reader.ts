import { mkdirSync, writeFileSync } from "node:fs";
import { By, Key, type WebElement } from "selenium-webdriver";
import { expect, onTestFinished, vi } from "vitest";
import { type Engine, startEngine } from "./engines.ts";
import type { TestNetwork } from "./test-network.ts";

const SCREENSHOTS = "test-results/other-browsers";

const soon = <Result>(attempt: () => Promise<Result>) => vi.waitFor(attempt, { timeout: 30_000, interval: 100 });

/** Runs in the page. WebDriver cannot select by accessible name, so this goes by label or else by text. */
function findByName(selector: string, pattern: string, group?: string) {
  // biome-ignore lint/performance/useDomNodeTextContent: Only the rendered text has spaces between its parts.
  const textOf = (element) => element.innerText.replace(/\s+/g, " ").trim();
  const nameOf = (element) => element.getAttribute("aria-label") ?? textOf(element.labels?.[0] ?? element);
  const groups = [...document.querySelectorAll("fieldset, [role=group]")];
  const scope = group ? groups.findLast(({ textContent }) => textContent.includes(group)) : document;
  return [...(scope?.querySelectorAll(selector) ?? [])].find(
    (element) =>
      element.getClientRects().length > 0 && !element.matches(":disabled") && new RegExp(pattern).test(nameOf(element)),
  );
}

export type Reader = Awaited<ReturnType<typeof newReader>>;

/** A signed-out person in a narrow window. Presses and keys are the browser's own, and each step waits for its target. */
export async function newReader(engine: Engine, network: TestNetwork) {
  const driver = await startEngine(engine, network);
  const text = () => driver.executeScript<string>("return document.body.innerText.replace(/\\s+/g, ' ')");

  async function find(selector: string, name: string | RegExp, group?: string): Promise<WebElement> {
    const pattern = typeof name === "string" ? `^${name}$` : name.source;
    const element = await driver.executeScript<WebElement | null>(findByName, selector, pattern, group);
    if (!element) throw new Error(`Nothing is called ${name} in: ${await text()}`);
    // A person scrolls clear of the fixed header and tab bar, and WebDriver does not.
    await driver.executeScript("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element);
    return element;
  }

  let frame: WebElement | undefined;

  async function leave() {
    frame = undefined;
    await driver.switchTo().defaultContent();
  }

  async function screenshot(name: string) {
    // Firefox takes none from inside another site's frame, and WebKit's shows what was last painted.
    await driver.switchTo().defaultContent();
    await driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(`${SCREENSHOTS}/${engine}-${name}.png`, await driver.takeScreenshot(), "base64");
    if (frame) await driver.switchTo().frame(frame);
  }

  const press = (name: string | RegExp) => soon(async () => (await find("button, a, summary", name)).click());

  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail") await screenshot(`failed-${task.id}`);
  });
  await driver.manage().window().setRect({ x: 0, y: 0, width: 390, height: 1000 });

  return {
    driver,
    press,
    leave,
    open: (url: string) => leave().then(() => driver.get(url)),
    sees: (words: string | RegExp) => expect.poll(text).toMatch(words),
    type: (name: string | RegExp, keys: string, group?: string) =>
      soon(async () => (await find("input, textarea", name, group)).sendKeys(keys, Key.TAB)),
    choose: (option: string, group: string) =>
      soon(async () => (await find("select", /./, group)).findElement(By.xpath(`.//option[.="${option}"]`)).click()),

    /** Checks that the page or frame does not scroll sideways, and keeps a picture of it to look at. */
    async look(name: string) {
      const overflow = "return document.documentElement.scrollWidth - document.documentElement.clientWidth";
      expect(await driver.executeScript(overflow), `pixels too wide on ${name}`).toBe(0);
      await screenshot(name);
    },

    /** Goes into the frame that is, or is in the shadow of, this element, once the host shows it. */
    async enter(selector: string) {
      await leave();
      frame = await soon(async () => {
        const found = await driver.executeScript((wanted: string) => {
          const element = document.querySelector(wanted);
          element?.scrollIntoView({ behavior: "instant" });
          const inner = element?.shadowRoot?.querySelector("iframe") ?? element;
          return inner?.matches("iframe:not([inert], [style*=absolute])") ? inner : null;
        }, selector);
        return found ?? Promise.reject(new Error(`${selector} shows no frame.`));
      });
      await driver.switchTo().frame(frame);
    },

    /** Presses something that opens a popup, takes the steps there, and comes back to the page once it has closed. */
    async inPopup(opener: string, steps: () => Promise<unknown>, last: RegExp) {
      const page = await driver.getWindowHandle();
      await press(opener);
      await expect.poll(() => driver.getAllWindowHandles()).toHaveLength(2);
      await driver.switchTo().window((await driver.getAllWindowHandles()).find((handle) => handle !== page));
      frame = undefined;
      await steps();
      // The popup closes itself, sometimes before the press on it has been reported.
      await (await soon(() => find("button", last))).click().catch((error) => {
        if (error.name !== "NoSuchWindowError") throw error;
      });
      await expect.poll(() => driver.getAllWindowHandles()).toEqual([page]);
      await driver.switchTo().window(page);
    },
  };
}

/** From an embedded card that a stranger sees, to a stake on "No" under a new name. */
export async function joinInEmbed(reader: Reader, tag: string, name: string) {
  await reader.press(/^No\b/);
  await reader.inPopup(
    "Sign In to Join",
    async () => {
      await reader.sees("Play on http://blog.test");
      await reader.type(/Name/, name);
      await reader.look("popup");
    },
    /^Allow/,
  );
  await reader.enter(tag);
  await reader.sees(`Playing as ${name}`);
  await reader.press("Place My Bet");
  await reader.sees("You're in!");
}
