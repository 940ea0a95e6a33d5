import type { Locator, Page } from "@playwright/test";

type Scope = Page | Locator;
type Name = string | RegExp;

export const button = (scope: Scope, name: Name) => scope.getByRole("button", { name, exact: true });
export const link = (scope: Scope, name: Name) => scope.getByRole("link", { name, exact: true });
export const heading = (scope: Scope, name: Name) => scope.getByRole("heading", { name, exact: true });
export const field = (scope: Scope, name: string) => scope.getByRole("textbox", { name });
export const dialog = (page: Page, name: string) => page.getByRole("dialog", { name });
export const toasts = (page: Page) => page.getByRole("region", { name: "Messages" });
export const balance = (page: Page) => page.getByRole("banner").getByRole("link", { name: "Available balance" });
export const rows = (scope: Scope, list: string) => scope.getByRole("list", { name: list }).getByRole("listitem");

/** The value that a description list gives for a term. */
export const fact = (scope: Scope, term: string) => scope.getByRole("term").filter({ hasText: term }).locator("+ dd");

export async function fillCredentials(scope: Scope, { email, password }: { email: string; password: string }) {
  await field(scope, "Email").fill(email);
  await field(scope, "Password").fill(password);
}

export const newCredentials = () => ({ email: `${crypto.randomUUID()}@example.com`, password: "a long password" });

/** Unlike a 503, after which a change is repeated, this says that the call changed nothing. */
export const SERVER_ERROR = { status: 500, json: { error: "Server error.", code: "server_error" } };
export const SERVER_AWAY = { status: 503, json: { error: "The database is away.", code: "database_away" } };

/** Pastes into whatever has the focus, through the real clipboard. */
export async function paste(page: Page, text: string) {
  await page.evaluate((copied) => {
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", copied);
      event.preventDefault();
    };
    addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
  }, text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Counts what the page itself receives, from the next load on. Typing goes wherever the focus is. */
export async function countPresses(page: Page) {
  await page.addInitScript(() =>
    addEventListener("pointerdown", () => (sessionStorage.presses = Number(sessionStorage.presses ?? 0) + 1), true),
  );
  return () => page.evaluate(() => Number(sessionStorage.presses));
}
