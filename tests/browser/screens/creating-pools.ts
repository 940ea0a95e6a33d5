import { limits } from "../../../api/contract/limits.ts";
import { createPool } from "../../support/groups.ts";
import { inDays } from "../given.ts";
import { button, field } from "../screen.ts";
import { longest, type Screen, type Screens } from "../screen-table.ts";

const longestGame = `${longest(limits.optionLength, "A")} v ${longest(limits.optionLength, "B")}, in 3 days`;

const steps: Screen["steps"] = [
  async (page) => {
    await field(page, "Paste your games").fill(`${longestGame}\nBest film? A / B / C`);
    await button(page, "Read these lines").click();
    await button(page, /^1 AW/).click();
  },
];

async function givenPoolId(member) {
  const game = { kind: "score", sides: ["Lions", "Bears"], deadline: inDays(2) };
  return (await createPool(member, [game], { question: longest(limits.questionLength) })).id;
}

export const screens: Screens = {
  "/create-bet pool": { as: "member", url: () => "/create-bet?kind=pool", shows: "Choose a CSV file", steps },
  "/bet/:id/rematch pool": {
    as: "member",
    url: async ({ member }) => `/bet/${await givenPoolId(member)}/rematch`,
    shows: "Choose a CSV file",
  },
  "/bet/:id/add-questions": {
    as: "member",
    url: async ({ member }) => `/bet/${await givenPoolId(member)}/add-questions`,
    shows: "Choose a CSV file",
    steps,
  },
};
