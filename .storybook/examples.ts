import { tallyOf, verdictOf } from "../api/bets/disputes/verdict.ts";
import { HOUR_MS } from "../api/contract/durations.ts";
import type { Person, User } from "../api/contract/schemas/accounts.ts";
import type { Bet, BetListItem, BetViewer } from "../api/contract/schemas/bets.ts";
import type { Dispute } from "../api/contract/schemas/disputes.ts";
import { initials } from "../api/contract/text.ts";

export const inHours = (hours: number): string => new Date(Date.now() + hours * HOUR_MS).toISOString();

export const examplePerson = (name: string): Person => ({ id: `usr_${name}`, name, avatar: initials(name) });

export const cast = ["Olive Branch", "Basil Pesto", "Ginger Snap", "Rye Toast", "Pepper Mill"].map(examplePerson);

export function exampleUser(changes: Partial<User> = {}): User {
  return {
    id: "usr_Sage Leaf",
    username: "sage",
    display_name: "Sage Leaf",
    avatar: "SL",
    email: "sage@example.com",
    phone: null,
    balance: 100,
    availableBalance: 100,
    heldWinnings: 0,
    tutorial_completed: true,
    timeZone: null,
    isGuest: false,
    signsInFromChat: false,
    emailStatus: "confirmed",
    pendingEmail: null,
    hasPassword: true,
    isHost: false,
    signsInByMail: false,
    pendingMerge: null,
    topUpLimit: null,
    createdAt: inHours(-500),
    ...changes,
  };
}

export function exampleViewer(changes: Partial<BetViewer> = {}): BetViewer {
  const pick = changes.pick ?? changes.option ?? null;
  const undecided = {
    pick,
    option: null,
    stake: pick === null ? null : 10,
    undoUntil: null,
    outcome: null,
    payout: null,
  };
  return {
    isCreator: false,
    isJudge: false,
    isRuler: changes.isCreator ?? changes.isJudge ?? false,
    isChallenged: false,
    isBarred: false,
    accepted: false,
    canAccept: false,
    canTakeBack: false,
    canDispute: false,
    canVote: false,
    voteNeeded: false,
    vote: null,
    groupRole: null,
    canStandIn: false,
    picksMissing: 0,
    ...undecided,
    ...changes,
  };
}

/** An open vote on a ruling for the second option. Each voter is their pick and their vote. */
export function exampleDispute(voters: [number, number | null][]): Dispute {
  const tally = tallyOf(
    [0, 1, 2],
    voters.map(([pick, vote]) => ({ vote, winsBy: (result: number) => result === pick })),
  );
  const { verdict, option } = verdictOf({ ruledOption: 1, tally, creatorPlays: true });
  return {
    ruling: 1,
    claim: 0,
    by: examplePerson("Ginger Snap"),
    reason: "It only sank after the photo.",
    ruledOption: { id: 1, text: "Flat as a plate" },
    claimedOption: { id: 0, text: "Sky high" },
    openedAt: inHours(-2),
    endsAt: inHours(70),
    voterCount: 6,
    votesCast: voters.length,
    creatorAnswered: false,
    tally: tally.map((row) => ({ ...row, result: row.option, option: row.option as number | null })),
    rulingNote: null,
    outlook: { verdict, result: option, option: option as number | null },
    verdict: null,
  };
}

/** Five friends have staked $10 each. With `viewer.option` set, the viewer is the sixth. */
export function exampleBet(changes: Partial<Bet> = {}): Bet {
  const participants = cast.map((person, place) => ({
    ...person,
    option: [0, 1, 0, 0, 2][place] ?? 0,
    accepted: false,
  }));
  const pick = changes.viewer?.option ?? null;
  if (pick !== null) participants.push({ ...examplePerson("Sage Leaf"), option: pick, accepted: false });
  const options =
    changes.options ??
    ["Sky high", "Flat as a plate", "We order pizza"].map((text, id) => ({
      id,
      text,
      voteCount: participants.filter(({ option }) => option === id).length,
    }));
  const deadline = changes.deadline ?? inHours(52.5);
  return {
    id: "bet_example",
    shareCode: "k3Jx9Qm2",
    kind: "choice",
    shareUrl: "https://bets.example.com/b/k3Jx9Qm2",
    needsAccount: false,
    question: "Will Basil's soufflé rise on Saturday?",
    description: "",
    category: "Entertainment",
    evidenceRequirement: "A photo, straight from the oven",
    stake: 10,
    totalPot: participants.length * 10,
    deadline,
    resolveBy: deadline,
    createdAt: inHours(-30),
    closedAt: null,
    visibility: "friends",
    version: 1,
    status: "active",
    final: false,
    creator: examplePerson("Olive Branch"),
    terms: { outcomes: options.map(({ text }) => text) },
    maxStake: null,
    challenge: null,
    judge: null,
    pool: null,
    group: null,
    repeat: null,
    holdHours: null,
    standIn: null,
    hidden: false,
    picksHidden: false,
    options,
    optionStakes: options.map(({ voteCount }) => voteCount * 10),
    entries:
      changes.viewer === null ? [] : participants.map(({ option, ...rest }) => ({ ...rest, stake: 10, pick: option })),
    guesses: [],
    result: changes.winningOption?.id ?? null,
    winnersAnswer: false,
    participants: changes.viewer === null ? [] : participants,
    participantCount: participants.length,
    winningOption: null,
    winners: [],
    resolutionNote: null,
    resolvedAt: null,
    holdUntil: null,
    awaitingAcceptance: 0,
    refundAt: null,
    cancellation: null,
    repost: null,
    removed: false,
    dispute: null,
    viewer: exampleViewer(),
    ...changes,
  };
}

export function exampleListItem(changes: Partial<Bet>): BetListItem {
  const bet = exampleBet(changes);
  const wireNames = { wager_amount: bet.stake, participant_count: bet.participantCount, created_at: bet.createdAt };
  return { ...bet, ...wireNames, viewer: bet.viewer ?? exampleViewer() };
}
