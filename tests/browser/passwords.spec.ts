import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "./fixtures.ts";
import { button, field, link, toasts } from "./screen.ts";

test("with no mail server, a password is reset from the mail folder or by the host, then changed", async ({
  newServer,
  newPlayer,
  newVisitor,
  allowConsole,
}) => {
  const server = await newServer();
  const { email } = await newPlayer("Ana", server);
  const { page } = await newVisitor({ server });
  await page.goto("/login?next=/help");
  await field(page, "Email").fill(email);
  await link(page, "Forgot your password?").click();
  await expect(button(page, "Make Reset Link")).toBeVisible();
  await expect(field(page, "Email")).toHaveValue(email);
  await link(page, "Back to log in").click();
  await expect(button(page, "Log In")).toBeVisible();
  await link(page, "Forgot your password?").click();
  await button(page, "Make Reset Link").click();

  const folder = join(server.dataDir, "mail");
  const mailed = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), "utf8"))
      .join("");
  await expect(() => expect(mailed()).toContain("#rst_")).toPass();
  const command = [resolve("bin/potluck.js"), "reset-password", email];
  const options = { cwd: server.dataDir, env: { DATA_DIR: server.dataDir } };
  const printed = async () => (await promisify(execFile)(process.execPath, command, options)).stdout;
  const linkIn = (text: string) => /http\S+#rst_\S+/.exec(text)?.[0] ?? "";
  for (const [text, destination] of [
    [mailed, "/help"],
    [printed, "/dashboard"],
  ]) {
    await page.goto(linkIn(await text()));
    await field(page, "New password").fill("battery staple");
    await button(page, "Save Password").click();
    await expect(page).toHaveURL(destination);
  }
  await page.goto(linkIn(mailed()));
  await expect(page.getByRole("alert")).toContainText("expired or was already used");
  await expect(field(page, "New password")).toHaveCount(0);

  await page.goto("/change-password");
  await field(page, "Current password").fill("battery staple");
  await field(page, "New password").fill("another long one");
  await button(page, "Change Password").click();
  await expect(toasts(page)).toContainText("Your password has been changed.");
  // Every open screen of the account is told to read again, and this one may hear that before its own answer.
  allowConsole(/401.*\/api\//);
  await button(page, "Sign Out Everywhere").click();
  await expect(toasts(page)).toContainText("You have been logged out.");
});
