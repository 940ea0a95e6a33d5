import fc from "fast-check";
import { expect, test } from "vitest";
import { arbitraryBet } from "../../tests/support/arbitrary-bet.ts";
import { formsFor, messagesFor, textsOnCard } from "../../tests/support/chat-messages.ts";
import { faultIn } from "../../tests/support/slack/limits.ts";
import { read } from "../../tests/support/slack/reading.ts";
import { menuOf } from "../core/commands/lists.ts";
import { announcementOf, cardOf } from "../core/messages/card.ts";
import { modalOf } from "./modal.ts";
import { blocksOf, contentOf } from "./render.ts";
import { asTyped } from "./text.ts";

const asSent = (payload) => JSON.parse(JSON.stringify(payload));

test("any bet, in any state, is within Slack's limits, whole, and pings nobody", async () => {
  const property = fc.asyncProperty(arbitraryBet, async (bet) => {
    const listed = Array.from({ length: 25 }, (_, index) => ({ ...bet, id: bet.id + index }));
    const shown = [
      ["message", contentOf(cardOf(bet)), textsOnCard(bet)],
      ["unfurl", { blocks: blocksOf(cardOf(bet), "unfurl") }, textsOnCard(bet)],
      ["message", contentOf(announcementOf("result", bet)), [bet.question]],
      ["message", contentOf({ lines: [["Which bet?"]], menu: menuOf("Choose", listed, () => "pick") }), []],
      ...(await messagesFor(bet)).map((message) => ["message", contentOf(message), []]),
      ...formsFor(bet).map((form) => ["modal", modalOf(form, {}), []]),
    ];
    for (const [kind, payload, whole] of shown) {
      expect(faultIn(kind, asSent(payload))).toBeUndefined();
      const { text, pings } = read(payload);
      expect(pings).toEqual([]);
      for (const typed of whole) expect(text.replaceAll("\n", "")).toContain(typed);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 200 });
});

test("characters too heavy for any message are cut, so that the card still posts", () => {
  const title = `a${"\u0301".repeat(99)}`.repeat(300);
  expect(faultIn("message", asSent(contentOf({ title, lines: [["Open."]] })))).toBeUndefined();
});

test("the stand-in refuses what is over a limit, and sees a ping", () => {
  const header = (text) => ({ type: "header", text: { type: "plain_text", text } });
  const faultWith = (...blocks) => faultIn("message", { text: "a", blocks });
  expect(faultWith(header("🎲".repeat(75)))).toBeUndefined();
  for (const text of ["", "🎲".repeat(76), "🎲"[0]]) expect(faultWith(header(text))).toBeDefined();
  expect(faultWith(...Array(51).fill(header("a")))).toBeDefined();
  expect(read({ text: "<!channel>", blocks: [] }).pings).toEqual(["channel"]);
});

test.for([
  ["R&amp;D &lt;3 &amp;amp;", "R&D <3 &amp;"],
  ["<@U1|sam> in <#C1|general> <!here>", "@sam in #general @here"],
  ["<https://a.example/?b=1&amp;c=2> <mailto:a@b.example|a@b.example>", "https://a.example/?b=1&c=2 a@b.example"],
  ["&lt;!channel&gt;", "<!channel>"],
])("%s was typed as %s", ([sent, typed]) => {
  expect(asTyped(sent).text).toBe(typed);
});
