import type { FrameWidget } from "../../../widgets/embed/frame.ts";
import type { FrameView } from "../../../widgets/embed/frame-view.ts";
import {
  FramedBetCard,
  type Problem,
  ProblemCard,
  SignInCard,
  signInCards,
} from "../../../widgets/embed/reader-cards.tsx";
import { loadKind } from "../../../widgets/kinds/kinds.tsx";
import { findBetByCode } from "../../bets/queries/read.ts";
import { type KindName, kindNames } from "../../contract/vocabulary.ts";
import type { Deps } from "../../platform/deps.ts";
import { markupOf } from "../markup.ts";
import { readAttributes } from "./attributes.ts";
import type { FrameParts } from "./embed-build.ts";

export interface FrameContent {
  status: 200 | 400 | 404 | 503;
  title: string;
  /** The bet's version and status, since a deadline passes without a write. */
  revision: string;
  /** The kinds whose styles the document needs. After a problem, a bet of any kind may yet appear in it. */
  kinds: readonly KindName[];
  view: FrameView;
}

const problems = {
  noWidget: { title: "There is no such widget", detail: "The widgets are bet, wallet, create and friends." },
  noCode: { title: "This bet has no code", detail: "Set its code attribute to the last part of the bet's link." },
  noBet: { title: "Bet not found", detail: "No bet has this code. It may be mistyped, or the bet may be gone." },
  unavailable: { title: "Potluck cannot load this bet right now", detail: "It will appear here as soon as it can." },
} satisfies Record<string, Problem>;

/** What a frame shows to someone who is not signed in. It is the same for everybody. */
export async function frameContent(
  deps: Deps,
  parts: FrameParts,
  asked: FrameWidget | undefined,
  query: Record<string, string>,
): Promise<FrameContent> {
  const widget = asked ?? { name: "bet", code: "" };
  const { problem, ...attributes } = readAttributes(widget.name, query);
  const state = { widget, ...attributes, app: parts.app[widget.name], isLive: false };
  const refusal = (status: FrameContent["status"], cause: Problem): FrameContent => ({
    status,
    title: widget.name === "bet" ? "Potluck bet" : `Potluck: ${signInCards[widget.name].title}`,
    revision: "",
    kinds: widget.name === "bet" ? kindNames : [],
    view: { state: { ...state, isLive: status === 503 }, card: "", problem: markupOf(<ProblemCard {...cause} />) },
  });

  if (!asked) return refusal(404, problems.noWidget);
  if (problem) return refusal(400, problem);
  if (widget.name !== "bet") {
    const card = markupOf(<SignInCard widget={widget.name} {...state.options} />);
    const title = `Potluck: ${signInCards[widget.name].title}`;
    return { status: 200, title, revision: "", kinds: [], view: { state, card, problem: "" } };
  }
  if (!widget.code) return refusal(400, problems.noCode);

  const bet = await findBetByCode(deps, widget.code).catch((err: unknown) => {
    deps.log.warn({ err }, "an embedded bet could not be read");
    return null;
  });
  if (!bet) return bet === null ? refusal(503, problems.unavailable) : refusal(404, problems.noBet);
  await loadKind(bet.kind);
  const card = markupOf(<FramedBetCard bet={bet} compact={state.options.compact} />);
  const app = [...state.app, ...parts.kinds[bet.kind].app];
  return {
    status: 200,
    title: `Potluck bet: ${bet.question}`,
    revision: `${bet.version} ${bet.status}`,
    kinds: [bet.kind],
    view: {
      state: { ...state, widget: { ...widget, code: bet.shareCode }, app, isLive: !bet.final },
      card,
      problem: "",
    },
  };
}
