import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { type Player, signUp } from "../support/player.ts";
import { isQuickRun } from "../support/quick-run.ts";
import { type ServerOptions, startServer, type TestServer } from "../support/server.ts";

export { expect };

type Address = Pick<TestServer, "url" | "localUrl">;

interface VisitorOptions {
  device?: keyof typeof devices;
  colorScheme?: "light" | "dark";
  /** A server from `newServer`, instead of the shared one. */
  server?: Address;
  /** For a test of what the server draws. Any other waits until the shell has replaced that. */
  isEarly?: boolean;
}

interface Visitor {
  page: Page;
  context: BrowserContext;
}

export type Person = Visitor & Player;

interface Fixtures {
  /** The server that all tests share. */
  server: Address;
  /** A further server, with settings of its own. It is closed when the test ends. */
  newServer: (options?: ServerOptions) => Promise<TestServer>;
  /** A signed-out browser. */
  newVisitor: (options?: VisitorOptions) => Promise<Visitor>;
  /** An account with an API client and no browser. */
  newPlayer: (name?: string, server?: Address) => Promise<Player>;
  /** An account, signed in on a browser of its own, whose page is still blank. */
  newPerson: (options?: VisitorOptions & { name?: string }) => Promise<Person>;
  /** Console errors, uncaught errors and CSP violations fail a test, unless they match a pattern given here. */
  allowConsole: (...patterns: RegExp[]) => void;
  consoleGuard: { watch: (context: BrowserContext) => void; allowed: RegExp[] };
}

/** The layout is the same at either ratio, and the higher one has four times the pixels to paint. */
const phonePixelRatio = isQuickRun ? 1 : 2;

const devices = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 740 }, deviceScaleFactor: phonePixelRatio, isMobile: true, hasTouch: true },
};

/** While the shell loads behind what the server drew, a locator would find everything twice. */
async function waitingForShell(page: Page): Promise<Page> {
  await page.addLocatorHandler(page.locator(".prerendered"), async () => {});
  return page;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: ({}, use) => use(JSON.parse(process.env.POTLUCK_TEST_SERVER ?? "")),

  baseURL: ({ server }, use) => use(server.url),

  // biome-ignore lint/correctness/noEmptyPattern: as above
  consoleGuard: async ({}, use) => {
    const complaints: string[] = [];
    const allowed: RegExp[] = [];
    function watch(context: BrowserContext): void {
      context.on("weberror", (event) => complaints.push(`Uncaught ${event.error().stack}`));
      // Chromium reports CSP violations and failed requests here too.
      context.on("console", (message) => {
        if (message.type() === "error") complaints.push(`${message.text()} (${message.location().url})`);
      });
    }
    await use({ watch, allowed });
    const unexpected = complaints.filter((text) => !allowed.some((pattern) => pattern.test(text)));
    expect(unexpected, "errors in the browser's console").toEqual([]);
  },

  allowConsole: ({ consoleGuard }, use) => use((...patterns) => consoleGuard.allowed.push(...patterns)),

  context: async ({ context, consoleGuard }, use) => {
    consoleGuard.watch(context);
    await use(context);
  },

  page: async ({ page }, use) => use(await waitingForShell(page)),

  // biome-ignore lint/correctness/noEmptyPattern: as above
  newServer: async ({}, use) => {
    const servers: TestServer[] = [];
    await use(async (options) => {
      const server = await startServer(options);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.close()));
  },

  // It names `newServer` so that browsers close before their servers do.
  newVisitor: async ({ browser, server: shared, consoleGuard, newServer: _ }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async ({ device = "desktop", colorScheme = "light", server = shared, isEarly } = {}) => {
      const context = await browser.newContext({ ...devices[device], colorScheme, baseURL: server.url });
      contexts.push(context);
      consoleGuard.watch(context);
      const page = await context.newPage();
      return { context, page: isEarly ? page : await waitingForShell(page) };
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  newPlayer: ({ server: shared }, use) => use((name = "Ana", server = shared) => signUp(server.localUrl, name)),

  newPerson: ({ server: shared, newPlayer, newVisitor }, use) =>
    use(async ({ name, server = shared, ...options } = {}) => {
      const [player, visitor] = await Promise.all([newPlayer(name, server), newVisitor({ ...options, server })]);
      await visitor.context.addCookies([
        { name: "potluck_session", value: player.token, url: server.url, httpOnly: true, sameSite: "Lax" },
      ]);
      return { ...player, ...visitor };
    }),
});
