import { expect, test } from "vitest";
import { isRulingHeld, payoutsFor } from "../../contract/payout.ts";
import { tallyOf, verdictOf } from "./verdict.ts";

const MAX_PEOPLE = 6;
const STAKE = 100;
const OPTIONS = [0, 1, 2];
/** The options are alike, so one truth stands for all three. */
const TRUTH = 0;

interface Person {
  /** Null for a creator who does not play. */
  pick: number | null;
  /** Undefined for someone who stays silent. */
  vote?: number | null;
}

/** Every group of up to `size` honest players, whose order does not matter. Each votes for the truth, or not at all. */
function honestGroups(size: number, kinds = OPTIONS.flatMap((pick) => [{ pick }, { pick, vote: TRUTH }])): Person[][] {
  if (size === 0) return [[]];
  return [
    [],
    ...kinds.flatMap((kind, from) => honestGroups(size - 1, kinds.slice(from)).map((rest) => [kind, ...rest])),
  ];
}

/** Every way in which one person can lie: as the creator, by any ruling and then any vote, or as a player, by any vote. */
function* games() {
  for (const vote of [...OPTIONS, null]) {
    for (const creatorPick of [...OPTIONS, null]) {
      for (const ruling of OPTIONS) {
        const liar = { pick: creatorPick, vote };
        for (const others of honestGroups(MAX_PEOPLE - 1)) yield { liar, ruling, people: [liar, ...others] };
      }
      for (const pick of OPTIONS) {
        const liar = { pick, vote };
        for (const others of honestGroups(MAX_PEOPLE - 2)) {
          yield { liar, ruling: TRUTH, people: [{ pick: creatorPick, vote: TRUTH }, liar, ...others] };
        }
      }
    }
  }
}

/** Plays one game, in which the creator is first. Null if everyone who could have disputed it stayed silent. */
function play(people: Person[], ruling: number) {
  const [creator] = people;
  const players = people.filter(({ pick }) => pick !== null);
  const settle = (result) =>
    payoutsFor(players.map(({ pick }) => ({ stakeCents: STAKE, score: pick === result ? 1 : null })));
  const ruled = settle(ruling);
  if (!isRulingHeld(ruled, ruled[players.indexOf(creator)])) return { settle, players, result: ruling };

  const disputes = (player, place) =>
    player !== creator && ruled[place].outcome !== "won" && player.vote !== undefined && player.vote !== ruling;
  if (!players.some(disputes)) return null;
  const ballots = people
    .filter(({ vote }) => vote !== undefined)
    .map(({ pick, vote }) => ({ vote, winsBy: (result) => result === pick }));
  const dispute = { ruledOption: ruling, tally: tallyOf(OPTIONS, ballots), creatorPlays: creator.pick !== null };
  return { settle, players, result: verdictOf(dispute).option };
}

test("among up to six people, a lone liar never wins a stake, and gains nothing at all when two others vote", () => {
  const faults = [];
  let played = 0;
  for (const { liar, ruling, people } of games()) {
    const game = liar.pick !== null && play(people, ruling);
    if (!game) continue;
    played += 1;
    const paidBy = (result) => game.settle(result)[game.players.indexOf(liar)].payoutCents;
    const otherVotes = people.filter((person) => person !== liar && person.vote !== undefined).length;
    const most = otherVotes >= 2 ? paidBy(TRUTH) : Math.max(paidBy(TRUTH), STAKE);
    if (paidBy(game.result) > most) faults.push({ people, ruling, result: game.result });
  }
  expect(faults.slice(0, 3)).toEqual([]);
  expect(played).toBeGreaterThan(10_000);
});
