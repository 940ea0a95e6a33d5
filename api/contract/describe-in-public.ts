import { countWinners } from "./describe-picks.ts";
import { hasAllResults, wordPoolLead, wordPoolProgress } from "./describe-pool.ts";
import {
  type ChannelAction,
  isEmpty,
  NOTHING_TO_RULE,
  opponentPhrase,
  type Phrase,
  REPOSTED,
  refundDate,
  resultSentence,
  rulerOf,
  sentences,
  wordCancelCause,
  wordRuling,
  wordStake,
} from "./describe-status.ts";
import { hasOptions } from "./kinds/kinds.ts";
import { formatDollars } from "./money.ts";
import type { Bet } from "./schemas/bets.ts";
import type { PoolProgress } from "./schemas/pools.ts";
import type { BetStatus, CancelCause } from "./vocabulary.ts";

/** What everyone is told about a bet in one status. It is apart from what a viewer is told, so no browser downloads it. */
interface PublicWording {
  /** For a whole channel, as the lines of a chat card. */
  toChannel(bet: Bet): Phrase[][];
  /** For whoever sees a preview of the bet's link. */
  toLinkPreview(bet: Bet): Phrase[];
  channelActions(bet: Bet): ChannelAction[];
}

const cancelCauses: Record<CancelCause, string> = {
  creator: "Cancelled by its creator.",
  nobody_joined: "Cancelled, because nobody joined.",
  never_ruled: "Cancelled, because it was never ruled.",
  no_verdict: "Cancelled, because the vote backed no outcome.",
  creator_left: "Cancelled, because its creator deleted their account.",
  judge: "Cancelled by its judge.",
  declined: "The challenge was declined.",
  removed: "Taken down.",
};

const quoteLine = (quote: string | null | undefined): Phrase[][] => (quote ? [[{ quote }]] : []);

const poolStanding = (pool: PoolProgress): Phrase[] => [
  `${[wordPoolProgress(pool), wordPoolLead(pool)].filter(Boolean).join(". ")}.`,
];

function winnersLine(bet: Bet): Phrase[] {
  const total = countWinners(bet);
  if (total === 0)
    return [
      `Nobody ${hasOptions(bet) ? "picked it" : "called it"}, so every stake ${bet.final ? "was returned" : "is refunded"}.`,
    ];
  const payouts = bet.winners.map(({ payout }) => payout);
  const [most, least] = [Math.max(0, ...payouts), Math.min(bet.totalPot, ...payouts)].map(formatDollars);
  const prize = total === 1 ? `wins ${most}` : `win ${most === least ? most : `${least} to ${most}`} each`;
  return [{ people: bet.winners, total }, ` ${prize}.`];
}

const active: PublicWording = {
  toChannel(bet) {
    const { deadline, challenge, creator, judge, picksHidden, pool } = bet;
    const time = pool?.next?.deadline ?? deadline;
    const closes: Phrase[] = [{ time }, " (", { time, relative: true }, ")."];
    return [
      // Names stay off a line with a time, which Slack's link previews must write as markup.
      ...(challenge ? [[{ people: [creator] }, " challenges ", opponentPhrase(bet), "."]] : []),
      ...(pool ? [poolStanding(pool)] : []),
      ...(pool?.next?.round ? [["Now picking: ", { bold: pool.next.round }]] : []),
      [challenge ? "Open until " : pool ? "Open. The next question locks " : "Open. Betting closes ", ...closes],
      ...(picksHidden
        ? [[pool ? "Picks are hidden until their question locks." : "Picks are hidden until then."]]
        : []),
      ...(judge ? [[{ people: [judge] }, " is the judge."]] : []),
    ];
  },
  toLinkPreview: (bet) => [
    bet.challenge ? `A challenge: ${wordStake(bet)}, open until ` : `Join for ${wordStake(bet)} until `,
    { time: bet.deadline },
    ".",
  ],
  channelActions({ challenge, hidden, pool }) {
    if (pool) return ["makePicks", "table", "enterResults"];
    if (challenge) return challenge.isOpenToAll ? ["join"] : ["join", "decline"];
    // Hidden picks are shown by closing, and nobody can be asked to confirm a ruling without them.
    return hidden ? ["join", "close"] : ["join", "close", "ruleEarly"];
  },
};

const pending: PublicWording = {
  toChannel: (bet) =>
    isEmpty(bet)
      ? [[`Nobody joined. ${NOTHING_TO_RULE}`]]
      : [
          ...(bet.pool ? [poolStanding(bet.pool)] : []),
          [
            `${bet.challenge ? "The challenge is on" : "Betting is closed"}. Waiting for `,
            { people: [rulerOf(bet)] },
            " to rule.",
          ],
          refundDate(bet),
        ],
  toLinkPreview: (bet) => [isEmpty(bet) ? NOTHING_TO_RULE : "Betting is closed, and the result is to come."],
  channelActions(bet) {
    if (isEmpty(bet)) return [];
    if (!bet.pool) return ["rule", "postpone"];
    return hasAllResults(bet.pool) ? ["rule", "table", "enterResults"] : ["enterResults", "table"];
  },
};

const disputed: PublicWording = {
  toChannel({ dispute }) {
    if (!dispute) return [];
    const by = dispute.by ?? { name: "a player" };
    return [
      ["Disputed by ", { people: [by] }, ". The ruling was ", { bold: dispute.ruledOption.text }],
      ...quoteLine(dispute.reason),
      [`${dispute.votesCast} of ${dispute.voterCount} have voted. The vote ends `, { time: dispute.endsAt }, "."],
    ];
  },
  toLinkPreview: () => ["The result is disputed."],
  channelActions: ({ pool }) => (pool ? ["vote", "table"] : ["vote"]),
};

const resolved: PublicWording = {
  toChannel(bet) {
    const verdict = bet.dispute && `The vote ${bet.dispute.verdict === "upheld" ? "upheld" : "overturned"} the ruling.`;
    return [
      [sentences(verdict, "Result: "), { bold: wordRuling(bet) }],
      winnersLine(bet),
      ...quoteLine(bet.resolutionNote),
      bet.holdUntil && !bet.final
        ? countWinners(bet) > 0
          ? [
              "Winnings are held until ",
              { time: bet.holdUntil },
              `, or until the ${bet.winnersAnswer ? "players" : "losers"} accept.`,
            ]
          : ["The refunds are held until ", { time: bet.holdUntil }, ", or until the players accept."]
        : ["This is final."],
    ];
  },
  toLinkPreview: (bet) => [resultSentence(bet)],
  channelActions: ({ pool }) => (pool ? ["acceptOrDispute", "table"] : ["acceptOrDispute"]),
};

const cancelled: PublicWording = {
  toChannel: ({ cancellation, repost }) => [
    [
      `${repost ? `${REPOSTED} as a new bet.` : cancelCauses[cancellation?.exactCause ?? "creator"]} Every stake was returned.`,
    ],
    ...quoteLine(cancellation?.reason),
  ],
  toLinkPreview: ({ cancellation, repost }) => [`${repost ? REPOSTED : wordCancelCause(cancellation?.exactCause)}.`],
  channelActions: () => [],
};

export const publicWording: Record<BetStatus, PublicWording> = { active, pending, disputed, resolved, cancelled };
