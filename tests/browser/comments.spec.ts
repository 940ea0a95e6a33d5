import type { Locator, Page } from "@playwright/test";
import { HEIC, marked, phonePhoto } from "../support/pictures.ts";
import { potluck } from "../support/potluck-command.ts";
import { expect, test } from "./fixtures.ts";
import { givenBet, givenClosed, givenRuled } from "./given.ts";
import { givenDisputed, givenVote } from "./given-dispute.ts";
import { button, dialog, field, heading, link, rows } from "./screen.ts";

const region = (page: Page, name: string) => page.getByRole("region", { name });
const picture = (scope: Page | Locator, name: string) => scope.getByRole("img", { name, exact: true });

async function pick(page: Page, scope: Page | Locator, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(scope, "Add a picture").click();
  await (await chooser).setFiles({ name, buffer, mimeType: "image/jpeg" });
}

async function expectDrawn(image: Locator, width: number, height = width) {
  await image.scrollIntoViewIfNeeded();
  await expect(image).toHaveJSProperty("naturalWidth", width);
  await expect(image).toHaveJSProperty("naturalHeight", height);
}

test("a dispute with a photo is seen beside the vote and on the result", async ({ newServer, newPerson }) => {
  const server = await newServer();
  const [ana, ben] = await Promise.all([newPerson({ server }), newPerson({ server, name: "Ben", device: "phone" })]);
  const bet = await givenBet(ana, [
    [ana, 0],
    [ben, 1],
  ]);
  await givenClosed(ana, bet);
  await ana.page.goto(`/bet/${bet.id}/resolve`);
  await ana.page.getByRole("radio", { name: /^Yes/ }).check();
  await button(ana.page, "Add a link").click();
  await ana.page.keyboard.type("example.com/clock");
  await button(ana.page, "Resolve Bet").click();
  await button(ana.page, "Confirm ruling").click();
  const clock = link(region(ana.page, "Evidence"), /example\.com/);
  await expect(clock).toHaveAttribute("href", "https://example.com/clock");
  await expect(clock).toHaveAttribute("rel", "noopener noreferrer nofollow ugc");

  await ben.page.goto(`/bet/${bet.id}`);
  await button(ben.page, "Dispute result").click();
  const form = dialog(ben.page, "Dispute this result");
  await form.getByRole("radio", { name: /^No You/ }).check();
  await field(form, "Why is the ruling wrong?").fill("Look at the clock");
  await pick(ben.page, form, "clock.jpg", await phonePhoto());
  await expectDrawn(picture(form, "Preview 1"), 300);
  await button(form, "Start the vote").click();

  const vote = region(ana.page, "The vote");
  await expect(vote).toContainText(
    /Ana ruled that “Yes” wonexample\.com\/clockBen says that “No” wonLook at the clock/,
  );
  await button(vote, "Picture from Ben").click();
  await expectDrawn(picture(dialog(ana.page, "Picture from Ben"), "Picture from Ben"), 300, 400);
  await ana.page.keyboard.press("Escape");
  await expect(button(vote, "Picture from Ben")).toBeFocused();
  await button(vote, "Picture from Ben").click();
  await expect(dialog(ana.page, "Picture from Ben")).toBeVisible();
  await ana.page.goBack();
  await expect(button(vote, "Picture from Ben")).toBeFocused();

  await givenVote(ana, bet, 1);
  await button(ben.page, "View Results").click();
  await expect(heading(ben.page, "You Won!")).toBeVisible();
  await expectDrawn(picture(region(ben.page, "The verdict"), "Picture from Ben"), 300);
  expect(await potluck(["audit"], { DATA_DIR: server.dataDir })).toMatchObject({ code: 0 });
});

test("the thread is live, and a comment outlasts a refused file, a reload and a lost answer", async ({
  newPerson,
  allowConsole,
}) => {
  allowConsole(/415|507/, /ERR_FAILED/);
  const [ana, ben] = await Promise.all([newPerson(), newPerson({ name: "Ben", device: "phone" })]);
  const bet = await givenBet(ana, [[ben, 1]]);
  const { page } = ben;
  for (const person of [ana, ben]) await person.page.goto(`/bet/${bet.id}`);
  await expect(ana.page.getByText("Nobody has said anything yet.")).toBeVisible();

  const text = "<b>Early!</b> See example.com/train.";
  const box = field(page, "Add a comment");
  await box.fill(text);
  await pick(page, page, "IMG_1.HEIC", HEIC);
  await expect(page.getByRole("alert")).toContainText(/IMG_1\.HEIC.*export it as a JPEG/);
  const json = { code: "storage_full", error: "This site has used up its 5 MB for pictures." };
  await page.route("**/api/pictures", (route) => route.fulfill({ status: 507, json }), { times: 1 });
  await pick(page, page, "train.jpg", await phonePhoto());
  await expect(page.getByRole("alert")).toContainText(json.error);
  await expect(box).toHaveValue(text);
  await button(page, "Dismiss").click();
  await box.evaluate(
    (element, bytes) => {
      const clipboardData = new DataTransfer();
      for (const name of ["a.png", "b.png"]) clipboardData.items.add(new File([new Uint8Array(bytes)], name));
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...(await marked().png().toBuffer())],
  );
  await button(page, "Remove picture 2").click();
  await button(page, "Add a link").click();
  await field(page, "Link 1").fill("javascript:alert(1)");
  await button(page, "Post").click();
  await expect(page.getByRole("alert")).toContainText("http or https");
  await button(page, "Remove link 1").click();

  await page.route("**/comments", async (route) => {
    if (route.request().method() !== "POST") return route.continue();
    await ben.api("POST /bets/{id}/comments", {
      params: { id: bet.id },
      body: route.request().postDataJSON(),
      idempotencyKey: route.request().headers()["idempotency-key"],
    });
    await route.abort();
  });
  await button(page, "Post").click();
  await expect(page.getByText("We don’t know yet whether that went through.")).toBeVisible();
  await page.reload();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await expect(box).toHaveValue(text);
  await expect(rows(page, "Pictures to send")).toHaveCount(1);
  await button(page, "Post").click();
  await expect(box).toHaveValue("");

  for (const person of [ana, ben]) await expect(rows(person.page, "Comments")).toContainText([text]);
  await expect(link(ana.page, "example.com/train")).toHaveAttribute("href", "https://example.com/train");
  await expectDrawn(picture(ana.page, "Picture from Ben"), 80);
  await button(ana.page, "Delete the comment by Ben").click();
  await button(ana.page, "Delete").click();
  await expect(page.getByText("Nobody has said anything yet.")).toBeVisible();
});

test("a long thread opens at its end, and a dispute that came second can join it", async ({ newPerson, newPlayer }) => {
  const [ana, ben, cy] = await Promise.all([newPlayer(), newPlayer("Ben"), newPerson({ name: "Cy" })]);
  const { page } = cy;
  const bet = await givenBet(ana, [
    [ana, 0],
    [ben, 1],
    [cy, 1],
  ]);
  const params = { id: bet.id };
  for (let line = 1; line <= 21; line += 1) {
    await ben.api("POST /bets/{id}/comments", { params, body: { text: `Line ${line}.` } });
  }
  await givenRuled(ana, bet, 0, "He was late");
  await ana.api("POST /bets/{id}/unresolve", { params });
  await ana.api("POST /bets/{id}/resolve", { params, body: { winningOptionIndex: 0 } });
  await page.goto(`/bet/${bet.id}`);
  await expect(region(page, "Evidence")).toContainText(
    "Ana first ruled that “Yes” won, then took that backHe was late",
  );
  await expect(rows(page, "Comments").first()).toContainText("Line 2.");
  await button(page, "Show earlier comments").click();
  await expect(rows(page, "Comments").first()).toContainText("Line 1.");

  await button(page, "Dispute result").click();
  await field(page, "Why is the ruling wrong?").fill("I saw him");
  await givenDisputed(ben, bet, 1);
  await button(page, "Make it a comment").click();
  await button(page, "Post").click();
  await expect(rows(page, "Comments")).toHaveCount(22);
  await expect(rows(page, "Comments").last()).toContainText("I saw him");
});

test("a ruling and a dispute wait until a failed photo is sent again or dismissed", async ({
  newPerson,
  allowConsole,
}) => {
  allowConsole(/ERR_FAILED/);
  const [ana, ben] = await Promise.all([newPerson(), newPerson({ name: "Ben", device: "phone" })]);
  const bet = await givenBet(ana, [
    [ana, 0],
    [ben, 1],
  ]);
  await givenClosed(ana, bet);
  const photo = await marked().jpeg().toBuffer();
  for (const { page } of [ana, ben]) await page.route("**/api/pictures", (route) => route.abort());

  await ana.page.goto(`/bet/${bet.id}/resolve`);
  await ana.page.getByRole("radio", { name: /^Yes/ }).check();
  await pick(ana.page, ana.page, "clock.jpg", photo);
  await expect(ana.page.getByText("“clock.jpg” was not added")).toBeVisible();
  await button(ana.page, "Resolve Bet").click();
  await expect(ana.page.getByText("Nothing was sent, because a picture is missing.")).toBeVisible();
  await button(ana.page, "Dismiss").click();
  await button(ana.page, "Resolve Bet").click();
  await button(ana.page, "Confirm ruling").click();
  await expect(ana.page.getByRole("main")).toContainText("These payouts are held");

  await ben.page.goto(`/bet/${bet.id}`);
  await button(ben.page, "Dispute result").click();
  const form = dialog(ben.page, "Dispute this result");
  await expect(form).toContainText("unless two or more agree and at most one player votes against them");
  await form.getByRole("radio", { name: /^No You/ }).check();
  await field(form, "Why is the ruling wrong?").fill("Look at the clock");
  await pick(ben.page, form, "clock.jpg", photo);
  await expect(form).toContainText("“clock.jpg” was not added");
  await button(form, "Start the vote").click();
  await expect(form).toContainText("Nothing was sent, because a picture is missing.");
  await ben.page.unroute("**/api/pictures");
  await button(form, /^(Try again|Retry)$/i).click();
  await expect(picture(form, "Preview 1")).toBeVisible();
  await button(form, "Start the vote").click();
  await expect(region(ben.page, "The vote").getByRole("img", { name: /Ben/ }).first()).toBeVisible();
});
