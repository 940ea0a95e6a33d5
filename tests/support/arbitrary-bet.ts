import fc from "fast-check";
import { limits } from "../../api/contract/limits.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { verdicts } from "../../api/contract/schemas/disputes.ts";
import { optionKey } from "../../api/contract/text.ts";
import { betStatuses, cancelCauses } from "../../api/contract/vocabulary.ts";

/** Each entry is one character as the API counts them. The last ones are the longest in UTF-16 units. */
const alphabets = [
  [..."abc de?"],
  [..."*_~`|\\[]()<>@#-:&!/.1 x"],
  [..."&<>"],
  ["*", "\\"],
  ["é", "漢", "ש", "😀", "🇫🇷", "👍🏽"],
  ["😀", "🎲"],
  ["👨‍👩‍👧‍👦", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"],
];
const markup = [
  "@everyone",
  "@here",
  "<!channel>",
  "<@123>",
  "<@U123>",
  "[a](https://b.example)",
  "&amp;",
  "# a",
  "1. a",
];

/** Text that the API takes, often at its full length. */
function text(maxLength: number): fc.Arbitrary<string> {
  const pattern = fc.constantFrom(...alphabets).chain((each) => fc.array(fc.constantFrom(...each), { minLength: 1 }));
  const length = fc.oneof(fc.constant(maxLength), fc.integer({ min: 1, max: maxLength }));
  const repeated = fc
    .tuple(pattern, length)
    .map(([characters, count]) =>
      Array.from({ length: count }, (_, at) => characters[at % characters.length]).join(""),
    );
  return fc
    .oneof({ arbitrary: repeated, weight: 4 }, { arbitrary: fc.constantFrom(...markup), weight: 1 })
    .map((typed) => typed.trim() || "x");
}

const choices = fc.record({
  question: text(limits.questionLength),
  texts: fc.uniqueArray(text(limits.optionLength), {
    minLength: limits.minOptions,
    maxLength: limits.maxOptions,
    selector: optionKey,
  }),
  names: fc.array(text(limits.nameLength), { minLength: 3, maxLength: 3 }),
  note: fc.option(text(limits.proseLength)),
  counts: fc.array(fc.constantFrom(0, 1, 2, 7, 2000), { minLength: limits.maxOptions, maxLength: limits.maxOptions }),
  stakeCents: fc.integer({ min: limits.minStakeCents, max: limits.maxStakeCents }),
  status: fc.constantFrom(...betStatuses),
  winner: fc.nat(),
  isHeld: fc.boolean(),
  verdict: fc.option(fc.constantFrom(...verdicts), { freq: 2 }),
  cause: fc.constantFrom(...cancelCauses.all),
});

const AT = "2027-01-15T18:00:00.000Z";

/** A valid bet in any state, as a card's bot is given it. */
export const arbitraryBet: fc.Arbitrary<Bet> = choices.map(({ status, note, stakeCents, ...chosen }) => {
  const personAt = (place) => ({ id: `usr_${place}`, name: chosen.names[place % chosen.names.length], avatar: "?" });
  const options = chosen.texts.map((text, id) => ({ id, text, voteCount: chosen.counts[id] }));
  const participantCount = options.reduce((sum, { voteCount }) => sum + voteCount, 0);
  const participants = options
    .flatMap(({ id, voteCount }) => Array(Math.min(voteCount, limits.namedParticipants / options.length) | 0).fill(id))
    .map((option, place) => ({ ...personAt(place), option, accepted: false }));
  const { voteCount: winnerCount, ...ruled } = options[chosen.winner % options.length];
  const isResolved = status === "resolved";
  const verdict = status === "disputed" ? null : status === "cancelled" ? chosen.verdict && "refunded" : chosen.verdict;
  const hasDispute =
    status === "disputed" || (verdict && (verdict === "refunded" ? status === "cancelled" : isResolved));
  const isHeld = isResolved && chosen.isHeld && !hasDispute && winnerCount > 0;
  const exactCause = hasDispute ? "no_verdict" : chosen.cause;
  const payout = Math.floor((stakeCents * participantCount) / Math.max(winnerCount, 1)) / 100;
  const dispute = {
    ruling: ruled.id,
    claim: null,
    by: personAt(1),
    reason: note ?? "No",
    ruledOption: ruled,
    claimedOption: null,
    openedAt: AT,
    endsAt: AT,
    voterCount: participantCount + 1,
    votesCast: 1,
    creatorAnswered: false,
    tally: [...options.map(({ id }) => id), null].map((option) => ({
      option,
      result: option,
      votes: Number(option === null),
      impartialVotes: Number(option === null),
    })),
    outlook: { verdict: "upheld", option: ruled.id, result: ruled.id },
    verdict,
  };
  return {
    id: "bet_0123456789abcdefghjkmnpqrs",
    shareCode: "0123456789ab",
    kind: "choice",
    shareUrl: "https://potluck.example/b/0123456789ab",
    question: chosen.question,
    description: "",
    category: "Other",
    evidenceRequirement: "A photo",
    stake: stakeCents / 100,
    totalPot: (stakeCents * participantCount) / 100,
    deadline: AT,
    resolveBy: AT,
    createdAt: AT,
    closedAt: status === "active" ? null : AT,
    visibility: "link",
    version: 1,
    status,
    final: status === "cancelled" || (isResolved && !isHeld),
    creator: personAt(2),
    terms: { outcomes: chosen.texts },
    maxStake: null,
    challenge: null,
    judge: null,
    hidden: false,
    picksHidden: false,
    options,
    optionStakes: options.map(({ voteCount }) => (voteCount * stakeCents) / 100),
    entries: participants.map(({ option, ...rest }) => ({ ...rest, stake: stakeCents / 100, pick: option })),
    guesses: [],
    result: isResolved ? ruled.id : null,
    winnersAnswer: false,
    participants,
    participantCount,
    winningOption: isResolved ? ruled : null,
    winners: participants
      .filter(({ option }) => isResolved && option === ruled.id)
      .map(({ id, name, avatar }) => ({ id, name, avatar, payout })),
    resolutionNote: isResolved ? note : null,
    resolvedAt: isResolved ? AT : null,
    holdUntil: isHeld ? AT : null,
    awaitingAcceptance: isHeld ? participantCount - winnerCount : 0,
    dispute: hasDispute ? dispute : null,
    refundAt: status === "active" || status === "pending" ? AT : null,
    cancellation:
      status === "cancelled"
        ? { cause: cancelCauses.nearestFirst(exactCause), exactCause, reason: note, at: AT }
        : null,
    repost: null,
    removed: false,
    viewer: null,
  };
});
