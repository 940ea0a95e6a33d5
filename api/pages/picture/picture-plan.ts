import { describeBet } from "../../contract/describe-bet.ts";
import { guessRows, wordHidden } from "../../contract/describe-picks.ts";
import { leadingRows, type OptionRow, standingRows, wordMoreRows } from "../../contract/describe-rows.ts";
import { wordRuling } from "../../contract/describe-status.ts";
import type { BetTerms } from "../../contract/kinds/kind.ts";
import { hasOptions, kindOf } from "../../contract/kinds/kinds.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import type { Box, Typesetter } from "./typesetter.tsx";

/** The room between the byline and the figures. */
export const BODY: Box = { width: 1072, height: 362 };
export const BAR_GAP = 8;
/** What a bar keeps for its border, its padding and its percentage. */
const BAR_MARGINS = 116;
export const TROPHY_WIDTH = 44;
export const STAKED_WIDTH = 130;
/** A question that has something beside it leaves that this much room. */
export const BESIDE: Box = { width: 590, height: BODY.height };
const QUESTION_WIDTH = 450;
const NOTE_HEIGHT = 76;
export const SIDE: Box = { width: 496, height: 216 };

export interface TextBlock extends Box {
  size: number;
}

/** What the picture says and how large, with a stand-in for any text that the fonts cannot draw. */
export interface PicturePlan {
  creator: string | undefined;
  direction: "column" | "row";
  question: TextBlock & { text: string };
  /** Goes under the question. `isWinner` gives it a trophy. */
  note: (TextBlock & { text: string; isWinner: boolean }) | undefined;
  terms: BetTerms;
  /** The options that are drawn, each with its place in `labels`. */
  rows: OptionRow[];
  more: string | undefined;
  bar: Box;
  label: TextBlock;
  labels: string[];
}

/** The question above the bars, as on the card, while that leaves it large. Otherwise beside them. */
function arrangement(
  bet: Bet,
  question: string,
  labels: string[],
  hasNote: boolean,
  hasMore: boolean,
): Pick<PicturePlan, "direction" | "bar"> & { room: Box } {
  if (bet.challenge) {
    return { direction: "column", bar: SIDE, room: { ...BODY, height: BODY.height - SIDE.height - 10 } };
  }
  const count = labels.length;
  if (!hasNote && count <= 3 && question.length <= 100 && labels.every((label) => label.length <= 60)) {
    const bar = { width: BODY.width, height: count === 2 ? 84 : 68 };
    const room = { width: BODY.width, height: BODY.height - count * (bar.height + BAR_GAP) - 10 };
    return { direction: "column", bar, room };
  }
  const height = Math.min(104, Math.floor((BODY.height + BAR_GAP - (hasMore ? 34 : 0)) / Math.max(count, 1)) - BAR_GAP);
  const room = { width: QUESTION_WIDTH, height: BODY.height - (hasNote ? NOTE_HEIGHT : 0) };
  return { direction: "row", bar: { ...BESIDE, height }, room };
}

async function drawableTerms({ unit, sides, ...rest }: BetTerms, { drawable }: Typesetter): Promise<BetTerms> {
  const side = async (place: number): Promise<string> => (await drawable(sides?.[place] ?? "")) ?? `Side ${place + 1}`;
  return { ...rest, unit: await drawable(unit ?? ""), sides: sides && [await side(0), await side(1)] };
}

/** Says what the drawing cannot: what is left out or hidden, how a guess wins, or which did. */
function noteOn(bet: Bet): { text: string; isWinner: boolean } {
  const note = (text = ""): { text: string; isWinner: boolean } => ({ text, isWinner: false });
  if (hasOptions(bet)) return note(bet.picksHidden ? wordHidden(bet) : "");
  if (bet.pool?.leaders && bet.status === "resolved") return { text: wordRuling(bet), isWinner: true };
  const winners = guessRows(bet).filter(({ isWinner }) => isWinner);
  if (winners.length > 0) return { text: winners.map(({ text }) => text).join(" / "), isWinner: true };
  const { status, statusLine } = describeBet(bet);
  return note(status === "resolved" || status === "cancelled" ? statusLine?.title : kindOf(bet).howToWin?.(bet.terms));
}

export async function planPicture(bet: Bet, typesetter: Typesetter): Promise<PicturePlan> {
  const { drawable, largestSize } = typesetter;
  const text = (await drawable(bet.question)) ?? "Open the link to read this bet";
  const terms = await drawableTerms(bet.terms, typesetter);
  const allRows = standingRows(bet);
  const more = wordMoreRows(allRows);
  const rows = leadingRows(allRows);
  if (more) rows.sort((one, other) => Number(other.isWinner) - Number(one.isWinner) || other.share - one.share);
  const labels: string[] = [];
  for (const option of rows) labels.push((await drawable(option.text)) ?? `Option ${option.id + 1}`);
  const note = noteOn({ ...bet, terms });
  const noteBox = { width: QUESTION_WIDTH - (note.isWinner ? TROPHY_WIDTH : 0), height: NOTE_HEIGHT };
  const { direction, bar, room } = arrangement(bet, text, labels, note.text !== "", more !== undefined);
  const marks = (bet.winningOption ? TROPHY_WIDTH : 0) + (bet.maxStake ? STAKED_WIDTH : 0);
  const label = bet.challenge
    ? { width: SIDE.width - 48, height: 88 }
    : { width: bar.width - BAR_MARGINS - marks, height: bar.height - 8 };
  const noteSize = await largestSize([note.text], noteBox, note.isWinner ? [34, 28, 24, 20] : [24, 20]);
  return {
    creator: await drawable(bet.creator.name),
    direction,
    question: { ...room, text, size: await largestSize([text], room, [64, 54, 46, 40, 34, 29, 25, 22, 19]) },
    note: note.text ? { ...note, ...noteBox, size: noteSize } : undefined,
    terms,
    rows,
    more,
    bar,
    label: {
      ...label,
      size: await largestSize(labels, label, [...(bet.challenge ? [44, 36] : []), 30, 26, 22, 19, 16, 14, 12]),
    },
    labels,
  };
}
