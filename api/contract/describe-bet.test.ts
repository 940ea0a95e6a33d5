import { expect, test } from "vitest";
import { cast, exampleBet, exampleDispute, exampleViewer } from "../../.storybook/examples.ts";
import {
  describeBet,
  describeInLinkPreview,
  describeListedBet,
  describeRefusals,
  describeToChannel,
} from "./describe-bet.ts";
import { plainText } from "./describe-status.ts";

const text = (phrases) => plainText(phrases, () => "TIME");
const allowed = (bet, now?) => Object.entries(describeBet(bet, now).can).flatMap(([name, can]) => (can ? [name] : []));
const ruled = { status: "resolved", winningOption: { id: 0, text: "Sky high" }, holdUntil: "2030-01-05T00:00:00Z" };
const challenge = { stake: 5, option: 1, isOpenToAll: false, opponent: cast[1] };
const creator = exampleViewer({ isCreator: true });

test.each([
  ["active", {}, "You're in!", "Open. Betting closes TIME (TIME).", "Join for $10.00 until TIME."],
  [
    "pending",
    {},
    "Waiting for Olive Branch",
    "Betting is closed. Waiting for Olive Branch to rule.",
    "Betting is closed,",
  ],
  [
    "disputed",
    { dispute: exampleDispute([[1, 1]]) },
    "The result is disputed",
    "Disputed by Ginger Snap. The ruling was Flat as a plate",
    "The result is disputed.",
  ],
  ["resolved", ruled, "The result is in", "Result: Sky high", "“Sky high” won."],
  ["cancelled", {}, "Called off by its creator", "Cancelled by its creator. Every stake was returned.", "Called off"],
])("a bet that is %s is worded for a viewer, a channel and a link", (status, changes, viewer, channel, link) => {
  const bet = exampleBet({ status, viewer: exampleViewer({ option: 1 }), ...changes });
  expect(describeBet(bet).statusLine.title).toBe(viewer);
  expect(text(describeToChannel(bet).lines[0])).toBe(channel);
  expect(text(describeInLinkPreview(bet))).toContain(link);
});

test("betting closes at the deadline by the caller's clock, and only by the server's without one", () => {
  const bet = exampleBet({ deadline: "2020-01-01T00:00:00Z" });
  const deadline = Date.parse(bet.deadline);
  expect(describeBet(bet, deadline - 1)).toMatchObject({ status: "active", msLeft: 1, can: { join: true } });
  expect(describeBet(bet, deadline)).toMatchObject({ status: "pending", msLeft: undefined, can: { join: false } });
  expect(describeBet(bet)).toMatchObject({ status: "active", msLeft: undefined });
});

test.each([
  [{ viewer: null }, ["join"]],
  [{ viewer: exampleViewer({ option: 0 }) }, ["invite"]],
  [{ viewer: creator }, ["join", "invite", "close", "moveDeadline", "moveResultDate", "rule", "ruleEarly", "cancel"]],
  [{ viewer: creator, status: "pending" }, ["reopen", "moveResultDate", "rule", "cancel"]],
  [{ viewer: creator, hidden: true, status: "pending" }, ["moveResultDate", "rule", "cancel"]],
  [
    { viewer: exampleViewer({ isCreator: true, option: 0 }), hidden: true, picksHidden: true },
    ["changePick", "invite", "close", "moveDeadline", "moveResultDate", "cancel"],
  ],
  [{ viewer: exampleViewer({ isBarred: true }) }, ["invite"]],
  [{ viewer: { ...creator, isRuler: false }, judge: cast[1], status: "pending" }, ["moveResultDate"]],
  [
    { viewer: exampleViewer({ isJudge: true }), judge: cast[1], status: "pending" },
    ["stepDown", "reopen", "moveResultDate", "rule", "cancel"],
  ],
  [{ viewer: exampleViewer({ isChallenged: true }), challenge }, ["join", "decline"]],
  [{ viewer: exampleViewer(), challenge }, []],
  [{ viewer: creator, status: "disputed" }, []],
  [{ viewer: { ...creator, canTakeBack: true }, ...ruled }, ["takeBack", "rematch"]],
  [{ viewer: exampleViewer(), ...ruled }, []],
  [{ viewer: creator, status: "cancelled", removed: true }, []],
])("the actions on offer follow the status and the viewer: case %#", (changes, actions) => {
  expect(allowed(exampleBet(changes))).toEqual(actions);
});

test("rows give each option's share and the viewer's pick, and a winner only while the result stands", () => {
  const bet = exampleBet({ ...ruled, viewer: exampleViewer({ option: 1 }) });
  expect(describeBet(bet).rows).toMatchObject([
    { count: 3, percent: 50, isWinner: true, isPicked: false },
    { count: 2, percent: 33, isWinner: false, isPicked: true },
    { count: 1, percent: 17, backers: [{ name: "Pepper Mill" }] },
  ]);
  expect(describeBet({ ...bet, status: "disputed" }).rows.some(({ isWinner }) => isWinner)).toBe(false);
  expect(describeBet({ ...bet, options: [{ id: 0, text: "Yes", voteCount: 0 }] }).rows[0].percent).toBeNull();
});

test("a creator is reminded to rule only once the result's own date has come", () => {
  const bet = exampleBet({ status: "pending", viewer: creator, resolveBy: "2040-01-01T00:00:00Z" });
  const due = Date.parse(bet.resolveBy);
  expect(describeListedBet(bet, due - 1)).toMatchObject({ reminder: undefined, chatLabel: "Needs your ruling" });
  expect(describeListedBet(bet, due).reminder).toBe("Your turn to resolve");
});

test("a channel is offered a rematch once a bet is final, and nothing once it is taken down", () => {
  expect(describeToChannel(exampleBet(ruled)).actions).toEqual(["acceptOrDispute"]);
  expect(describeToChannel(exampleBet({ ...ruled, final: true })).actions).toEqual(["rematch"]);
  expect(describeToChannel(exampleBet({ ...ruled, final: true, removed: true })).actions).toEqual([]);
});

test("someone who presses a button that is not for them is told why", () => {
  expect(describeRefusals(exampleBet())).toEqual({
    pick: undefined,
    cancel: "Only Olive Branch, who made this bet, can do that.",
    manage: "Only Olive Branch, who made this bet, can do that.",
    rule: "Only Olive Branch, who made this bet, can do that.",
    vote: "This bet is not disputed.",
  });
  expect(describeRefusals(exampleBet({ ...ruled, viewer: creator, dispute: exampleDispute([[1, 1]]) }))).toEqual({
    pick: "Betting on this has closed.",
    cancel: "This bet is already resolved.",
    manage: "This bet is already resolved.",
    rule: "This bet is already resolved.",
    vote: "The vote on this bet has ended.",
  });
});

test("every player of a closed bet sees when it is refunded, on the page and in chat", () => {
  const refundAt = "2031-01-08T12:00:00.000Z";
  const bet = exampleBet({ status: "pending", refundAt, viewer: exampleViewer({ option: 0 }) });
  expect(describeBet(bet).statusLine?.detail).toContainEqual({ time: refundAt });
  expect(describeToChannel(bet).lines.flat()).toContainEqual({ time: refundAt });
});

test("a closed bet that nobody joined does not ask who won", () => {
  const nobody = { status: "pending", totalPot: 0, participantCount: 0, participants: [] };
  const bet = exampleBet({ ...nobody, viewer: exampleViewer({ isCreator: true }) });
  expect(describeBet(bet)).toMatchObject({
    statusLine: { title: "Nobody joined" },
    nextStep: undefined,
    can: { rule: false, cancel: true },
  });
  expect(describeToChannel(bet).actions).toEqual([]);
  expect(describeRefusals(bet).rule).toBe("Nobody has joined, so there is nothing to rule on.");
});
