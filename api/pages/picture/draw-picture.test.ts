import sharp from "sharp";
import { expect, test, vi } from "vitest";
import {
  exampleChallenge,
  exampleDate,
  exampleList,
  exampleNumber,
  exampleScore,
} from "../../../.storybook/example-kinds.ts";
import { exampleBet } from "../../../.storybook/examples.ts";
import { drawPicture } from "./draw-picture.tsx";
import { planPicture } from "./picture-plan.ts";
import { createTypesetter } from "./typesetter.tsx";

const optionsOf = (...texts) => texts.map((text, id) => ({ id, text, voteCount: 1 }));

async function pixelsColoured(changes, [red, green, blue], area = { left: 0, top: 0, width: 1200, height: 630 }) {
  const pixels = await sharp(await drawPicture(exampleBet(changes)))
    .extract(area)
    .raw()
    .toBuffer();
  let count = 0;
  for (let at = 0; at < pixels.length; at += 3) {
    if (pixels[at] === red && pixels[at + 1] === green && pixels[at + 2] === blue) count += 1;
  }
  return count;
}

test("an emoji is drawn, markup is drawn as letters, and nothing is fetched", async () => {
  const fetched = vi.spyOn(globalThis, "fetch");
  const heartBlue = [0x5d, 0xad, 0xec];
  const markup = '</script><rect width="999" height="999" fill="#5dadec"/><img src="x.png"> & \'so\'';
  expect(await pixelsColoured({ question: "Love it? 💙" }, heartBlue)).toBeGreaterThan(1000);
  expect(await pixelsColoured({ question: markup }, heartBlue)).toBe(0);
  expect(await createTypesetter().drawable(markup)).toBe(markup);
  expect(fetched.mock.calls.filter(([url]) => !String(url).startsWith("data:"))).toEqual([]);
});

test("text is kept whole where the fonts have its letters, and left out whole where they do not", async () => {
  const { drawable } = createTypesetter();
  for (const text of ["Łódź, Việt, Ναι, Да?", "“€5” – ©", "👨‍👩‍👧 🇫🇷 1️⃣ ❤️ 👍🏽"])
    expect(await drawable(text)).toBe(text);
  for (const text of ["雨?", "Is it نعم?", "हाँ", "ใช่", "כן", "a\u0336", "∑"])
    expect(await drawable(text), text).toBeUndefined();
  expect(await drawable("𝐛𝐨𝐥𝐝\u200b\n≥ 3")).toBe("bold >= 3");
  const bet = exampleBet({ question: "明日は雨?", options: optionsOf("はい", "No") });
  expect(await planPicture(bet, createTypesetter())).toMatchObject({
    question: { text: "Open the link to read this bet" },
    labels: ["Option 1", "No"],
  });
});

test("the longest question and five of the longest options fit uncut, even in the widest letter", async () => {
  const typesetter = createTypesetter();
  const options = optionsOf(...Array(5).fill("W".repeat(100)));
  const bet = exampleBet({ question: "W".repeat(300), options, status: "resolved", winningOption: options[0] });
  const { question, label, labels } = await planPicture(bet, typesetter);
  expect(await typesetter.largestSize([question.text], question, [question.size, 0])).toBe(question.size);
  expect(await typesetter.largestSize(labels, label, [label.size, 0])).toBe(label.size);
  expect(question.size).toBeLessThan(30);
});

test.each([
  ["number", exampleNumber, [3.2, 3.6], 3.3],
  ["date", exampleDate, ["2027-03-02", "2027-03-09"], "2027-03-04"],
  ["score", exampleScore, [[1, 0]], [2, 1]],
  ["list", exampleList, [5, 63], [62, 63]],
  ["challenge", exampleChallenge, [0, 1], 1],
])("the result of a %s is marked in its drawing, but not during a vote on it", async (_, example, picks, result) => {
  const bet = example({ picks, result, viewer: null });
  const [green, drawing] = [[0x1b, 0x66, 0x38], { left: 546, top: 134, width: 590, height: 362 }] as const;
  expect(await pixelsColoured(bet, green, drawing)).toBeGreaterThan(1000);
  expect(await pixelsColoured({ ...bet, status: "disputed" }, green, drawing)).toBe(0);
});

test("a long list shows its winners and leaders, and a unit that the fonts lack is left out", async () => {
  const list = await planPicture(exampleList({ picks: [9, 9, 40, 63], result: [40, 63] }), createTypesetter());
  expect(list.rows.map(({ id }) => id)).toEqual([40, 63, 9, 0, 1]);
  expect(list.more).toBe("and 59 more options");
  const number = exampleNumber({ picks: [2, 4, 9], result: 3, terms: { unit: "円" } });
  expect((await planPicture(number, createTypesetter())).note).toMatchObject({ text: "2 / 4", isWinner: true });
});
