import { readFileSync } from "node:fs";
import { control, expect, pickAndAllow, test } from "./embed-player.ts";
import { frameOf } from "./host-page.ts";

const guide = readFileSync(new URL("../../docs/integrate/embedding.md", import.meta.url), "utf8");

function advised(pattern: RegExp) {
  const found = pattern.exec(guide)?.[1];
  if (!found) throw new Error(`docs/integrate/embedding.md has nothing like ${pattern}.`);
  return found;
}

for (const way of ["tag", "sandboxed iframe"]) {
  test(`a reader signs in and joins in a ${way}, under the headers that the docs advise`, async ({
    newPerson,
    post,
    embedded,
    server,
  }) => {
    const sources = advised(/^(script-src .*)$/m).replaceAll("https://bets.example.com", server.url);
    const headers = {
      "Content-Security-Policy": `default-src 'none'; img-src 'self'; ${sources}`,
      "Cross-Origin-Opener-Policy": advised(/Use `(same-origin[\w-]*)`/),
    };
    const sandbox = advised(/If you sandbox .*`(.+)`/);
    const iframe = `<p><iframe src="${server.url}/embed/bet/${embedded.bet.shareCode}" sandbox="${sandbox}" width="560" height="700"></iframe></p>`;
    const { page } = await newPerson();
    await page.goto(await post(way === "tag" ? embedded.tag : iframe, { name: "blog.localhost", headers }));

    const card = frameOf(page, way === "tag" ? "potluck-bet" : "p");
    await pickAndAllow(page, card);
    await control(card, "Place My Bet").click();
    await expect(card.getByText("You're in!")).toBeVisible();
  });
}
