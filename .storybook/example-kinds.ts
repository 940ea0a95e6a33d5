import type { BetPick, BetResult, BetTerms } from "../api/contract/kinds/kind.ts";
import { wordResult } from "../api/contract/kinds/kinds.ts";
import { limits } from "../api/contract/limits.ts";
import type { Bet } from "../api/contract/schemas/bets.ts";
import type { KindName } from "../api/contract/vocabulary.ts";
import { cast, exampleBet, examplePerson, exampleViewer, inHours } from "./examples.ts";

const others = ["Clem Tine", "Hazel Nutt", "ليلى الحلواني", "Fig Newton", "Maximiliana Featherstonehaugh-Marmalade"];
const players = [...cast, ...others.map(examplePerson)];

interface Played {
  /** Everyone's picks, in order of joining. */
  picks: BetPick[];
  /** The viewer's pick. They join last. */
  own?: BetPick;
  /** Each player's stake, where it is not $10. */
  stakes?: number[];
  result?: BetResult;
}

export type KindExample = Played & Partial<Omit<Bet, "result">>;

/** A bet of any kind, as the API would answer once these picks were made. */
function played(kind: KindName, question: string, usualTerms: BetTerms, example: KindExample): Bet {
  const { picks, own, stakes = [], result, terms = usualTerms, ...changes } = example;
  const { picksHidden = false } = changes;
  const everyone = [...picks, ...(own === undefined ? [] : [own])].map((pick, place) => ({
    ...(place === picks.length ? examplePerson("Sage Leaf") : (players[place] ?? examplePerson(`Guest ${place}`))),
    pick,
    stake: stakes[place] ?? 10,
    accepted: false,
  }));
  const shown = picksHidden ? [] : everyone;
  const named = everyone.filter((_, place) => place < limits.namedParticipants || place === picks.length);
  const entries = changes.viewer === null ? [] : named.map((each) => (picksHidden ? { ...each, pick: null } : each));
  const staked = (some: typeof everyone): number => some.reduce((sum, { stake }) => sum + stake, 0);
  const backers = (terms.outcomes ?? []).map((_, id) => shown.filter(({ pick }) => pick === id));
  const guesses = new Map<string, Bet["guesses"][number]>();
  for (const { pick } of terms.outcomes ? [] : shown) {
    guesses.set(String(pick), { pick, count: (guesses.get(String(pick))?.count ?? 0) + 1 });
  }
  const bet = exampleBet({
    ...{ kind, question, terms, entries },
    hidden: picksHidden,
    options: (terms.outcomes ?? []).map((text, id) => ({ id, text, voteCount: backers[id]?.length ?? 0 })),
    optionStakes: backers.map(staked),
    guesses: [...guesses.values()].sort((one, other) => (one.pick < other.pick ? -1 : 1)),
    participants: terms.outcomes && !picksHidden ? entries.map((each) => ({ ...each, option: Number(each.pick) })) : [],
    participantCount: everyone.length,
    totalPot: staked(everyone),
    viewer: exampleViewer({ pick: own ?? null }),
    ...changes,
  });
  if (result === undefined) return bet;
  const winningOption = { id: -1, text: wordResult(bet, result) };
  return { ...bet, status: "resolved", deadline: inHours(-3), final: true, result, winningOption };
}

const dishes = ["pie", "stew", "tart", "salad", "curry", "soup", "bake", "crumble"];
const flavours = ["Leek", "Crème fraîche", "Pumpkin", "Smoked trout", "Plum", "Chickpea", "Wild garlic", "Beetroot"];
const menu = dishes.flatMap((dish) => flavours.map((flavour) => `${flavour} ${dish}`));

export const exampleChoice = (example: KindExample): Bet =>
  played("choice", "Who wins the bake-off?", { outcomes: ["Basil", "Ginger", "Rye"] }, example);

export const exampleList = (example: KindExample): Bet =>
  played("list", "Which dish runs out first?", { outcomes: menu }, example);

export const exampleNumber = (example: KindExample): Bet =>
  played("number", "How much will the baby weigh?", { unit: "kg" }, example);

export const exampleDate = (example: KindExample): Bet => played("date", "When will the baby arrive?", {}, example);

export const exampleScore = (example: KindExample): Bet =>
  played("score", "How does Sunday's final end?", { sides: ["Lions", "Bears"] }, example);

/** Olive Branch's $30 on the first side, against Basil Pesto's $10. */
export const exampleChallenge = (example: KindExample): Bet =>
  played(
    "choice",
    "Can Basil run 10 km in under an hour?",
    { outcomes: ["Not a chance", "Easily"] },
    {
      stake: 30,
      stakes: [30, 10],
      challenge: { stake: 10, option: 1, isOpenToAll: false, opponent: examplePerson("Basil Pesto") },
      ...example,
    },
  );
