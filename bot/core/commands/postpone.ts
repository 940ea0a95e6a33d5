import { describeBet, describeRefusals } from "../../../api/contract/describe-bet.ts";
import { DAY_MS, HOUR_MS } from "../../../api/contract/durations.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { actionId, type Button, type Line, textMessage } from "../messages/message.ts";
import { type Action, aboutBet, betChange } from "./context.ts";
import { formStep } from "./form-step.ts";
import { readTime, timeField } from "./time-zone.ts";

const timeButtons = (bet: Bet, verb: string, fromMs: number, spans: Record<string, number>): Button[] =>
  Object.entries(spans).map(([label, ms]) => ({ label, action: actionId(verb, bet.id, fromMs + ms) }));

const timeIn = (atMs?: string): string => new Date(Number(atMs)).toISOString();

function reopenRefusal(bet: Bet): string | undefined {
  const { can, isOpen } = describeBet(bet);
  if (can.reopen) return undefined;
  return isOpen ? "Betting is open already." : (describeRefusals(bet).rule ?? "This bet cannot be reopened.");
}

function reopenWarning({ viewer }: Bet): Line[] {
  if (viewer?.isJudge) return [];
  return [[`${viewer?.pick === null ? "" : "Your pick stands. "}Whoever reopens a bet can no longer join it.`]];
}

export const postponeActions: Record<string, Action> = {
  later: aboutBet(
    (bet) => describeRefusals(bet).manage,
    (bet) =>
      textMessage(
        "When will the result be known?",
        ...timeButtons(bet, "expect", Math.max(Date.parse(bet.resolveBy), Date.now()), {
          "A day later": DAY_MS,
          "A week later": 7 * DAY_MS,
          "A month later": 30 * DAY_MS,
        }),
        ...(describeBet(bet).can.reopen ? [{ label: "Reopen betting", action: actionId("reopen", bet.id) }] : []),
      ),
  ),
  expect: {
    async run(context, [betId, atMs]) {
      const body = { resolveBy: timeIn(atMs) };
      const { bet } = await (await context.player()).api("PATCH /bets/{id}", { ...betChange(context, betId), body });
      return { title: bet.question, lines: [["The result is now expected ", { time: bet.resolveBy }, "."]] };
    },
  },
  reopen: aboutBet(reopenRefusal, (bet) => ({
    lines: [["Reopen betting for how long?"], ...reopenWarning(bet)],
    buttons: [
      [
        ...timeButtons(bet, "reopennow", Date.now(), { "An hour": HOUR_MS, "A day": DAY_MS, "A week": 7 * DAY_MS }),
        { label: "Until another time", action: actionId("reopenuntil", bet.id) },
      ],
    ],
  })),
  reopenuntil: formStep("reopenuntil", {
    title: "Reopen betting",
    refusalFor: reopenRefusal,
    async field({ context, typed }) {
      const { timeZone } = (await context.player()).user;
      return { ...timeField(typed, timeZone ?? "UTC"), name: "deadline", label: "Betting closes" };
    },
    async showBack({ context, bet, typed }) {
      const reading = await readTime(context, typed);
      if (!reading.ok) return reading.error;
      const action = actionId("reopennow", bet.id, Date.parse(reading.time));
      return {
        lines: [["Reopen betting until ", { time: reading.time }, "?"], ...reopenWarning(bet)],
        buttons: [[{ label: "Reopen betting", action, style: "primary" }]],
      };
    },
  }),
  reopennow: {
    async run(context, [betId, atMs]) {
      const { api } = await context.player();
      const { bet } = await api("POST /bets/{id}/reopen", {
        ...betChange(context, betId),
        body: { deadline: timeIn(atMs) },
      });
      return { title: bet.question, lines: [["Betting is open again, until ", { time: bet.deadline }, "."]] };
    },
  },
};
