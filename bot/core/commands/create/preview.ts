import { wordStake } from "../../../../api/contract/describe-status.ts";
import { hasOptions, kindOf } from "../../../../api/contract/kinds/kinds.ts";
import { formatDollars } from "../../../../api/contract/money.ts";
import { kindNames, repeatIntervals } from "../../../../api/contract/vocabulary.ts";
import { PLAY_MONEY } from "../../messages/card.ts";
import { actionId, type Button, type Line, type Message } from "../../messages/message.ts";
import { typedInputs } from "../../messages/pick-input.ts";
import { guessingLines, names } from "../../messages/pick-rows.ts";
import { askedBy, type Draft, isHidden, type Stakes, stakesOf } from "./draft.ts";
import { isLongList } from "./draft-form.ts";

const OPTIONS_SHOWN = 20;

function isEqualStake(draft: Draft): boolean {
  const stakes = stakesOf(draft);
  return typeof stakes !== "string" && !stakes.challenge && !stakes.maxStake;
}

function isChallenge(draft: Draft): boolean {
  const stakes = stakesOf(draft);
  return typeof stakes !== "string" && stakes.challenge !== null;
}

/** The changes that a draft's menu offers, by name. Each sets a value, so choosing one twice does no more. */
export function switchesFor(draft: Draft): Record<string, { label: string; change: Partial<Draft> }> {
  const asked = askedBy(draft);
  const switches: ReturnType<typeof switchesFor> = {};
  const offer = (name: string, label: string, change: Partial<Draft>): void => {
    switches[name] = { label, change };
  };
  if (isHidden(draft)) offer("show", "Show picks as they are made", { hidden: false });
  else if (isEqualStake(draft)) offer("hide", "Hide picks until betting closes", { hidden: true });
  if (kindOf(asked).termNames.includes("withoutGoingOver")) {
    if (draft.withoutGoingOver) offer("over", "Let guesses go over", { withoutGoingOver: false });
    else offer("under", "Closest without going over", { withoutGoingOver: true });
  }
  if (draft.opponent) offer("noopponent", "Open it to anyone", { opponent: undefined });
  if (draft.judge) offer("nojudge", "Have no judge", { judge: undefined });
  if (!hasOptions(asked)) offer("options", "Offer options instead", { kind: undefined, hidden: undefined });
  for (const kind of kindNames) {
    const input = typedInputs[kind];
    if (input && kind !== asked.kind) offer(kind, `Ask for ${input.asks({})} instead`, { kind, hidden: undefined });
  }
  if (draft.repeat) offer("once", "Do not repeat", { repeat: undefined });
  for (const every of isChallenge(draft) ? [] : repeatIntervals) {
    if (every !== draft.repeat) offer(every, `Repeat every ${every}`, { repeat: every });
  }
  return switches;
}

const editButtons = (id: string, draft: Draft, style?: Button["style"]): Button[] => [
  { label: "Edit", action: actionId("edit", id), style },
  ...(isLongList(draft) ? [{ label: "Edit options", action: actionId("options", id) }] : []),
];

const switchMenu = (id: string, draft: Draft): Message["menu"] => ({
  placeholder: "More choices",
  choices: Object.entries(switchesFor(draft)).map(([name, { label }]) => ({
    label,
    value: actionId("switch", id, name),
  })),
});

/** Says what is wrong with a draft, beside every way to mend it. */
export const editPrompt = (id: string, draft: Draft, cause: string, ...first: Button[]): Message => ({
  lines: [[cause]],
  buttons: [[...first, ...editButtons(id, draft, first.length > 0 ? undefined : "primary")]],
  menu: switchMenu(id, draft),
});

export function previewOf(id: string, draft: Draft, stakes: Stakes): Message {
  const asked = askedBy(draft);
  const { outcomes = [] } = asked.terms;
  const { opponent, judge, deadline, resolveBy } = draft;
  const lines: (Line | false | undefined)[] = [
    ...guessingLines(asked),
    ...outcomes.slice(0, OPTIONS_SHOWN).map((option) => ["• ", { bold: option }]),
    outcomes.length > OPTIONS_SHOWN && [`…and ${outcomes.length - OPTIONS_SHOWN} more.`],
    [`Stake ${wordStake(stakes)}. Betting closes `, { time: deadline }, "."],
    resolveBy.trim() !== "" && resolveBy !== deadline && ["Result expected ", { time: resolveBy }, "."],
    isHidden(draft) && ["Picks are hidden until betting closes."],
    draft.repeat && [`Repeats every ${draft.repeat}.`],
    judge && [`${names([judge])} is the judge.`],
    draft.carried?.repostOf !== undefined && [
      "Posting cancels the old bet and returns its stakes. Everyone picks again.",
    ],
    stakes.challenge !== null && [
      `You challenge ${opponent ? names([opponent]) : "anyone"}. `,
      { bold: "Which side is yours?" },
      ` Choosing posts the bet, with your ${formatDollars(stakes.stake)} on it.`,
    ],
  ];
  const post = (label: string, ...side: number[]): Button => ({
    label,
    action: actionId("post", id, ...side),
    style: "primary",
  });
  const posts = stakes.challenge ? outcomes.map((option, side) => post(`I say ${option}`, side)) : [post("Post")];
  return {
    title: draft.question,
    lines: lines.filter((line) => Array.isArray(line)),
    footer: `Only you can see this preview. ${PLAY_MONEY}`,
    buttons: [[...posts, ...editButtons(id, draft)]],
    menu: switchMenu(id, draft),
  };
}
