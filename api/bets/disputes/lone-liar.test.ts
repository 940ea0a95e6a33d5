import { expect, test } from "vitest";
import { hasOptions, isSameResult, scoreOf } from "../../contract/kinds/kinds.ts";
import { doWinnersAnswer, isRulingHeld, mayObject, payoutsFor } from "../../contract/payout.ts";
import { resultsOnBallot, tallyOf, verdictOf } from "./verdict.ts";

const choice = { kind: "choice", terms: { outcomes: ["A", "B", "C"] } };
const withTies = [0, 1, 2, [0, 1], [0, 2], [1, 2], [0, 1, 2]];
/** Every guess, halfway between each two, and beyond both ends. */
const numbers = { picks: [0, 2, 4], results: [-1, 0, 1, 2, 3, 4, 5] };
const scores = [
  [1, 0],
  [2, 1],
  [2, 0],
  [0, 0],
];

/**
 * `stakes` are by seat, with the liar's first. Options are alike, so a few `truths` stand for all.
 * Whoever rules either plays or does not. To the rules, a judge and a creator without a stake are the same.
 */
const settings = {
  "three options": { bet: choice, picks: [0, 1, 2], results: [0, 1, 2], truths: [0], people: 6 },
  ties: { bet: choice, picks: [0, 1, 2], results: withTies, truths: [0, [0, 1], [0, 1, 2]], people: 4 },
  "ties, with own stakes": {
    bet: choice,
    picks: [0, 1, 2],
    results: withTies,
    truths: [0, [0, 1]],
    people: 4,
    stakes: [5000, 100, 733, 2000],
  },
  numbers: { bet: { kind: "number", terms: {} }, ...numbers, people: 4 },
  "numbers, without going over": { bet: { kind: "number", terms: { withoutGoingOver: true } }, ...numbers, people: 4 },
  scores: { bet: { kind: "score", terms: {} }, picks: scores, results: [...scores, [3, 2], [0, 1]], people: 4 },
  "a challenge by the liar": {
    bet: choice,
    picks: [0, 1],
    results: [0, 1, [0, 1]],
    people: 3,
    challenge: [3000, 1000],
  },
  "a challenge to the liar": {
    bet: choice,
    picks: [0, 1],
    results: [0, 1, [0, 1]],
    people: 3,
    challenge: [1000, 3000],
  },
};

/** Every group of up to `size` of these kinds of player, whose order does not matter. */
function groupsOf(size, kinds) {
  if (size === 0) return [[]];
  return [[], ...kinds.flatMap((kind, from) => groupsOf(size - 1, kinds.slice(from)).map((rest) => [kind, ...rest]))];
}

/**
 * Every way in which one player can lie: by any ruling and then any vote, or by any claim and then any vote.
 * An honest person votes for the truth, or has no `vote` and stays silent. A null pick is a ruler who does not play.
 */
function* games({ picks, results, truths = results, people }) {
  for (const truth of truths) {
    const honest = picks.flatMap((pick) => [{ pick }, { pick, vote: truth }]);
    const [others, fewer] = [groupsOf(people - 1, honest), groupsOf(people - 2, honest)];
    for (const pick of picks) {
      for (const vote of [...results, null]) {
        const liar = { pick, vote };
        for (const ruling of results) {
          for (const rest of others) yield { truth, ruling, claim: truth, ruler: liar, people: [liar, ...rest] };
        }
        // Only a claim that is voted for changes the tally, so the liar's vote stands for their claim.
        for (const rulersPick of [...picks, null]) {
          const ruler = { pick: rulersPick, vote: truth };
          for (const rest of fewer) yield { truth, ruling: truth, claim: vote, ruler, people: [liar, ruler, ...rest] };
        }
      }
    }
  }
}

/** What a game pays the liar, and what the truth would have. Null if it cannot happen, or someone let the lie pass. */
function play({ bet, challenge, stakes = challenge ?? [] }, { truth, ruling, claim, ruler, people }) {
  const players = people.filter(({ pick }) => pick !== null);
  if (challenge && (players.length !== 2 || players[0].pick === players[1].pick)) return null;
  const settle = (result) =>
    payoutsFor(
      players.map(({ pick }, seat) => ({
        stakeCents: stakes[seat] ?? 100,
        score: result === null ? null : scoreOf(bet, pick, result),
      })),
    );
  const ending = (result) => ({ paid: settle(result)[0].payoutCents, due: settle(truth)[0].payoutCents });
  const ruled = settle(ruling).map((payout, seat) => ({ ...payout, pick: players[seat].pick }));
  const rulersOwn = ruled[players.indexOf(ruler)];
  if (!isRulingHeld(ruled, rulersOwn)) return ending(ruling);

  const winnersAnswer = doWinnersAnswer(ruled, rulersOwn);
  const disputes = (player, seat) =>
    player !== ruler &&
    mayObject({ winnersAnswer }, ruled[seat].outcome) &&
    player.vote !== undefined &&
    !isSameResult(player.vote, ruling);
  if (!players.some(disputes)) return people.some(({ vote }) => vote === undefined) ? null : ending(ruling);

  const onBallot = resultsOnBallot(bet, ruling, claim);
  const voters = people.filter(({ vote }) => vote !== undefined);
  const isAllowed = ({ vote }) => hasOptions(bet) || vote === null || onBallot.some((each) => isSameResult(each, vote));
  if (!voters.every(isAllowed)) return null;
  const ballots = people.flatMap((person, place) => {
    const seat = place - people.slice(0, place).filter(({ pick }) => pick === null).length;
    const winsBy = (result) => person.pick !== null && settle(result)[seat].outcome === "won";
    return person.vote === undefined ? [] : [{ vote: person.vote, winsBy }];
  });
  const tally = tallyOf(onBallot, ballots);
  return ending(verdictOf({ ruledOption: ruling, tally, creatorPlays: ruler.pick !== null }).option);
}

test.each(Object.entries(settings))(
  "%s: a lone liar never wins a stake, and gains nothing at all against a judge or when two others vote",
  { timeout: 120_000 },
  (_name, setting) => {
    const stake = (setting.stakes ?? setting.challenge)?.[0] ?? 100;
    const faults = [];
    let played = 0;
    for (const game of games(setting)) {
      const ending = play(setting, game);
      if (!ending) continue;
      played += 1;
      const otherVotes = game.people.slice(1).filter(({ vote }) => vote !== undefined).length;
      const most = otherVotes >= 2 || game.ruler.pick === null ? ending.due : Math.max(ending.due, stake);
      if (ending.paid > most) faults.push({ ...game, ...ending });
    }
    expect(faults.slice(0, 3)).toEqual([]);
    expect(played).toBeGreaterThan(setting.challenge ? 100 : 10_000);
  },
);
