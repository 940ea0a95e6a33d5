import type { PoolQuestion } from "../../api/contract/schemas/pools.ts";

/** A longer round is cut into pages, so that a phone never draws hundreds of questions at once. */
const PAGE_SIZE = 24;

export interface SheetPage {
  name: string;
  questions: PoolQuestion[];
}

/** The rounds, in the order in which they were added. Questions with no round form one of their own. */
export function sheetPages(questions: PoolQuestion[]): SheetPage[] {
  return [...new Set(questions.map(({ round }) => round))].flatMap((round) => {
    const all = questions.filter((question) => question.round === round);
    const name = round ?? (all.length < questions.length ? "Other questions" : "Questions");
    return Array.from({ length: Math.ceil(all.length / PAGE_SIZE) }, (_, page) => {
      const from = page * PAGE_SIZE;
      const part = all.slice(from, from + PAGE_SIZE);
      return { name: part.length < all.length ? `${name} (${from + 1}–${from + part.length})` : name, questions: part };
    });
  });
}

/** The page that holds the wanted question with the earliest deadline, if any is wanted. */
export function firstPageWith(pages: SheetPage[], isWanted: (question: PoolQuestion) => boolean): number | undefined {
  const wanted = pages.flatMap(({ questions }, page) =>
    questions.filter(isWanted).map(({ deadline }) => ({ page, dueAt: Date.parse(deadline) })),
  );
  return wanted.sort((one, other) => one.dueAt - other.dueAt)[0]?.page;
}

/** The next round that the viewer has not filled, or else the next to lock, or else the last. */
export const openingPage = (pages: SheetPage[]): number =>
  firstPageWith(pages, ({ canPick, pick }) => canPick && pick === null) ??
  firstPageWith(pages, ({ locked }) => !locked) ??
  pages.length - 1;
