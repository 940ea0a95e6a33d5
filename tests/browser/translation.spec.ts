import { givenBet } from "./given.ts";
import { blogPost, expect, frameOf, test } from "./host-page.ts";
import { balance, button, field, heading } from "./screen.ts";

/** Does to the page what a translator does, as soon as any text appears, but leaves the words as they are. */
function keepTranslating(joinsNeighbours: boolean) {
  function translate() {
    if (!document.body) return;
    if (joinsNeighbours) document.body.normalize();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, script, style, textarea, option, svg")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data;
      if (joinsNeighbours) text.parentNode.removeChild(text.parentNode.insertBefore(font, text).nextSibling);
      else text.replaceWith(font);
    }
  }
  new MutationObserver(translate).observe(document, { subtree: true, childList: true, characterData: true });
}

for (const joinsNeighbours of [false, true]) {
  test(`a page can be played while its text is ${joinsNeighbours ? "joined and " : ""}swapped for a translation`, async ({
    newPerson,
    newPlayer,
  }) => {
    const [{ page, context, api }, ben, cy] = await Promise.all([newPerson(), newPlayer("Ben"), newPlayer("Cy")]);
    await context.addInitScript(keepTranslating, joinsNeighbours);

    await page.goto("/create-bet");
    await field(page, "Question").fill("Will Sam be late?");
    await field(page, "Option 1").fill("Yes");
    await field(page, "Option 2").fill("No");
    await field(page, "Stake").fill("10");
    await button(page, "Tomorrow").click();
    await field(page, "Evidence requirement").fill("A photo of the clock");
    await button(page, "Preview Bet").click();
    await button(page, "Create Bet").click();
    await expect(heading(page, "Bet Created Successfully!").locator("font")).toHaveCount(2);
    const params = { id: (await api("GET /bets/my")).bets[0].id };

    await page.goto(`/bet/${params.id}`);
    await button(page, /^Yes\b/).click();
    await button(page, "Place My Bet").click();
    await expect(balance(page)).toContainText("$90.00");
    await page.goto(`/bet/${params.id}`);
    const no = page.locator(".pl-option", { hasText: "No" });
    await expect(no).toHaveText(/^No\s+0 \w+s\s+0%$/);
    await ben.api("POST /bets/{id}/join", { params, body: { optionIndex: 1 } });
    await expect(no).toContainText(/1 pick\s+50%$/);
    await cy.api("POST /bets/{id}/join", { params, body: { optionIndex: 1 } });
    await expect(no).toContainText(/2 picks\s+67%$/);

    await page.goto(`/bet/${params.id}/resolve`);
    await page.getByRole("radio", { name: /^Yes/ }).check();
    await button(page, "Close betting and resolve").click();
    await button(page, "Confirm ruling").click();
    await expect(heading(page, "You Won!")).toBeVisible();

    await page.goto("/wallet");
    await button(page, "Add Funds").click();
    await field(page, "Amount").pressSequentially("20");
    await button(page, "Add $20.00 to Wallet").click();
    await expect(balance(page)).toContainText("$109.00");
  });
}

test("an embed keeps its counts right while it is translated", async ({ newVisitor, newPlayer, hostPage, server }) => {
  const [{ page, context }, ana, ben] = await Promise.all([newVisitor(), newPlayer(), newPlayer("Ben")]);
  const bet = await givenBet(ana, [[ben, 1]]);
  await context.addInitScript(keepTranslating, true);
  await page.goto(await hostPage(blogPost(server.url, `<potluck-bet code="${bet.shareCode}"></potluck-bet>`)));
  const card = frameOf(page);
  await card.getByRole("button", { name: /^Yes\b/ }).click();
  await expect(card.getByRole("button", { name: "Sign In to Join" })).toBeVisible();
  await ana.api("POST /bets/{id}/join", { params: { id: bet.id }, body: { optionIndex: 1 } });
  await card.locator("body").dispatchEvent("visibilitychange");
  await expect(card.getByRole("button", { name: /^No\b/ })).toContainText(/2 picks/);
});
