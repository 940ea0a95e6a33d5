import { createClient } from "../../api/contract/client.ts";
import { expect, test } from "./fixtures.ts";
import { givenBet } from "./given.ts";
import { button, dialog, fact, field, fillCredentials, heading, link, newCredentials, rows } from "./screen.ts";

test("from a phone, a host claims a private site, handles a report and lets a locked-out guest back in", async ({
  newServer,
  newVisitor,
}) => {
  const server = await newServer({ env: { SIGNUP: "invite", BACKUP_KEEP: "0" } });
  await expect.poll(server.output).toContain("/claim#");
  const claimLink = /\S+\/claim#\S+/.exec(server.output())?.[0] ?? "";
  const { page: host, context } = await newVisitor({ server, device: "phone" });
  await host.goto(claimLink);
  await link(host, "Create an account").click();
  await field(host, "Name").fill("Hana");
  await fillCredentials(host, newCredentials());
  await host.getByRole("main").locator("button[type=submit]").click();
  await button(host, "Make Hana the host").click();
  await expect(heading(host, "Host’s page")).toBeVisible();

  const clientFor = (token?: string) => createClient({ baseUrl: `${server.localUrl}/api`, getToken: () => token });
  const hana = clientFor((await context.cookies())[0]?.value);
  const bet = await givenBet({ api: hana });
  const guest = (name: string) => clientFor()("POST /auth/guest", { body: { name, invitation: bet.shareCode } });
  const [rex, gus] = [clientFor((await guest("Rex")).token), await guest("Gus")];
  await rex("POST /bets/{id}/join", { params: { id: bet.id }, body: { optionIndex: 0 } });
  await rex("POST /bets/{id}/comments", { params: { id: bet.id }, body: { text: "Buy my watches" } });
  await clientFor(gus.token)("POST /auth/logout");

  await host.getByRole("searchbox", { name: "Search by name, username or email" }).fill("gus");
  await button(host.getByRole("main"), "Search").click();
  await button(host, "Sign-in link: Gus").click();
  const signInLink = await dialog(host, "Copy your link now").locator("code").innerText();
  await button(host, "Done").click();
  const { page } = await newVisitor({ server, device: "phone" });
  await page.goto(claimLink);
  await expect(page.getByText("This link was already used")).toBeVisible();
  await page.goto(signInLink);
  await button(page, "Continue as Gus").click();
  await page.waitForURL("/dashboard");

  await page.goto(`/bet/${bet.id}`);
  await button(page, "Report the comment by Rex").click();
  await field(page, "What is wrong with it?").fill("Spam");
  await button(page, "Send report").click();
  await expect(page.getByText("Reported to the host")).toBeVisible();

  await host.goto("/notifications");
  await host.getByText("A player reported something to you").click();
  await expect(rows(host, "Who reported it")).toContainText(["Gus: Spam"]);
  await button(host, "Take down: the comment of Rex").click();
  await button(dialog(host, "Take this comment down?"), "Take down").click();
  await expect(host.getByText("Nothing is reported")).toBeVisible();
  await expect(page.getByText("Nobody has said anything yet.")).toBeVisible();

  await host.getByRole("tab", { name: "Health" }).click();
  await button(host, "Back up now").click();
  await expect(fact(host, "File")).toContainText(".potluck");
  await host.getByRole("tab", { name: "Log" }).click();
  await expect(rows(host, "What hosts did")).toContainText([
    "Hana started a backup",
    "Hana took down a comment by Rex",
    "Hana made a sign-in link for Gus",
    "Hana claimed the site",
  ]);
});
