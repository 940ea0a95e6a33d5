import { describeBet, describeInLinkPreview } from "../../contract/describe-bet.ts";
import { wordHidden } from "../../contract/describe-picks.ts";
import { leadingRows, wordMoreRows } from "../../contract/describe-rows.ts";
import { plainText } from "../../contract/describe-status.ts";
import { hasOptions, kindOf } from "../../contract/kinds/kinds.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { counted } from "../../contract/text.ts";

/** A preview is kept for days and read anywhere, so its times are absolute and name their zone. */
export function previewTime(at: string, { createdAt }: Bet): string {
  const year = at.slice(0, 4) === createdAt.slice(0, 4) ? undefined : "numeric";
  const parts = { year, month: "short", day: "numeric", hour: "2-digit", minute: "2-digit" } as const;
  return `${new Date(at).toLocaleString("en-US", { ...parts, hourCycle: "h23", timeZone: "UTC" })} UTC`;
}

function wordOptions(bet: Bet): string {
  const { rows } = describeBet(bet);
  if (bet.challenge) return rows.map(({ text }) => text).join(" v ");
  const shown = leadingRows(rows).map(({ text, percent }) => (percent === null ? text : `${text} (${percent}%)`));
  return [...shown, wordMoreRows(rows)].filter(Boolean).join(" · ");
}

function wordGuessing(bet: Bet): string {
  const { wordAsked, howToWin } = kindOf(bet);
  const asked = bet.pool ? `A pool of ${counted(bet.pool.questions, "question")}` : wordAsked?.(bet.terms);
  return describeBet(bet).isOpen ? `${asked}. ${howToWin?.(bet.terms) ?? ""}` : "";
}

/** The text under a link's preview. Apps cut it short, so "play money" comes first and the options last. */
export function shareText(bet: Bet): string {
  const status = plainText(describeInLinkPreview(bet), (at) => previewTime(at, bet));
  const picks = [hasOptions(bet) ? wordOptions(bet) : wordGuessing(bet)];
  if (bet.picksHidden && !bet.pool && bet.participantCount > 0) picks.unshift(wordHidden(bet));
  return `A play-money bet. ${status} ${picks.join(" ")}`.trim();
}
