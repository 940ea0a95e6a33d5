import fc from "fast-check";
import { expect, test } from "vitest";
import { bet as betSchema } from "../../api/contract/schemas/bets.ts";
import { questionKinds } from "../../api/contract/vocabulary.ts";
import { arbitraryBet } from "../../tests/support/arbitrary-bet.ts";
import { formsFor, messagesFor, textsOnCard } from "../../tests/support/chat-messages.ts";
import { messageProblems, modalProblems } from "../../tests/support/discord/limits.ts";
import { schemaProblems } from "../../tests/support/discord/schema.ts";
import { pingsOf, viewOfMessage, viewOfModal } from "../../tests/support/discord/view.ts";
import { cardOf } from "../core/messages/card.ts";
import { escapeText } from "./markdown.ts";
import { renderForm, valuesOf } from "./render-form.ts";
import { renderMessage } from "./render-message.ts";

const seeded = { seed: 2027, numRuns: 200 };

test("any bet, in any state, makes messages that Discord takes and that ping nobody", async () => {
  const [states, kinds, stakeRules] = [new Set(), new Set(), new Set()];
  await fc.assert(
    fc.asyncProperty(arbitraryBet, async (bet) => {
      states.add(betSchema.parse(bet).status);
      kinds.add(bet.kind);
      stakeRules.add(bet.challenge ? "challenge" : bet.maxStake ? "own" : "equal");
      for (const message of await messagesFor(bet)) {
        const body = JSON.parse(JSON.stringify(renderMessage(message)));
        expect([...messageProblems(body), ...schemaProblems("post", body), ...pingsOf(body)]).toEqual([]);
      }
      const shown = viewOfMessage(renderMessage(cardOf(bet))).text;
      expect(shown).toMatch(/Stake \$.*Pot \$.*No cash value/s);
      // The rest of a card is under 2,000 units, even with every name escaped.
      if (textsOnCard(bet).map(escapeText).join("").length < 4000)
        for (const text of textsOnCard(bet)) expect(shown).toContain(text);
    }),
    seeded,
  );
  expect([states.size, kinds.size, stakeRules.size]).toEqual([5, questionKinds.length, 3]);
});

test("any bet makes forms that Discord takes, whose values are whole or said to be cut", () => {
  fc.assert(
    fc.property(arbitraryBet, (bet) => {
      for (const form of formsFor(bet)) {
        const data = JSON.parse(JSON.stringify(renderForm(form)));
        expect([...modalProblems(data), ...schemaProblems("callback", { type: 9, data })]).toEqual([]);
        const { values, text } = viewOfModal(data);
        for (const { name, value = "" } of form.fields.filter(({ kind }) => kind !== "time")) {
          if (value.length <= 4000) expect(values[name]).toBe(value);
          else expect(text).toContain("cut off");
        }
      }
    }),
    seeded,
  );
});

test.each([
  ["# a", "\\# a"],
  ["x\n> b\n- c\n-# d\n1. e", "x\n\\> b\n\\- c\n\\-# d\n1\\. e"],
  ["<t:1:R> <#1> :tada: ||x||", "\\<t\\:1:R> \\<#1> \\:tada: \\|\\|x\\|\\|"],
  ["https://a.example/b_c", "https\\://a.example/b\\_c"],
  ["Done by 6:30, for $7.50 - or (maybe) not?", "Done by 6:30, for $7.50 - or (maybe) not?"],
])("%j is escaped as %j", (typed, escaped) => expect(escapeText(typed)).toBe(escaped));

test.each([
  ["flags", "🏴󠁧󠁢󠁳󠁣󠁴󠁿".repeat(300)],
  ["accents", `e${"\u0301".repeat(4500)}`],
])("%s too long for one embed are spread over several, whole", (_, title) => {
  const body = renderMessage({ title, lines: [["Open."]] });
  expect(messageProblems(body)).toEqual([]);
  expect(viewOfMessage(body).text.replaceAll("\n", "")).toBe(`${title}Open.`);
});

test("only a mention pings, even beside text that looks like one", () => {
  const body = renderMessage({ title: "<@2>", lines: [[{ mention: "1" }, " <@3> @everyone"]] });
  expect(pingsOf(body)).toEqual(["1"]);
});

test("a link to localhost goes in the text, and any other on a button", () => {
  const render = (url) => viewOfMessage(renderMessage({ lines: [["Hi"]], buttons: [[{ label: "Open", url }]] }));
  expect(render("http://localhost:3000/b/x")).toMatchObject({ buttons: [], links: ["http://localhost:3000/b/x"] });
  expect(render("https://a.example/b/x")).toMatchObject({ buttons: ["Open"], links: ["https://a.example/b/x"] });
});

test("a time in the hour that a clock change repeats comes back exact, unless it was edited", () => {
  const value = "2027-11-07T06:30:15.000Z";
  const field = { kind: "time", name: "at", label: "At", value, timeZone: "America/New_York" };
  const [{ component }] = renderForm({ action: "a", title: "T", submit: "S", fields: [field] }).components;
  expect(component.value).toBe("2027-11-07 01:30");
  expect(valuesOf([{ customId: component.custom_id, value: component.value }])).toEqual({ at: value });
  expect(valuesOf([{ customId: component.custom_id, value: "friday" }])).toEqual({ at: "friday" });
});
