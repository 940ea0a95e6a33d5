import type { ReactNode } from "react";
import type { FrameWidget } from "../../../widgets/embed/frame.ts";
import type { FrameState, FrameView } from "../../../widgets/embed/frame-view.ts";
import {
  FramedBetCard,
  FramedGroup,
  membersOnlyCard,
  type Problem,
  ProblemCard,
  SignInCard,
  type SignInCardProps,
  signInCards,
} from "../../../widgets/embed/reader-cards.tsx";
import type { GroupPart } from "../../../widgets/group/group-query.ts";
import { loadKind } from "../../../widgets/kinds/kinds.tsx";
import { findBetByCode, isBehindSignIn } from "../../bets/queries/read.ts";
import { isCode } from "../../contract/links.ts";
import { type KindName, kindNames } from "../../contract/vocabulary.ts";
import type { Deps } from "../../platform/deps.ts";
import { markupOf } from "../markup.ts";
import { findPublicOverview } from "../public-group.ts";
import { readAttributes } from "./attributes.ts";
import type { FrameParts } from "./embed-build.ts";

export interface FrameContent {
  status: 200 | 400 | 404 | 503;
  title: string;
  /** The bet's version and status, since a deadline passes without a write. */
  revision: string;
  styles: keyof FrameParts["styles"];
  /** The kinds whose styles the document needs. After a problem, a bet of any kind may yet appear in it. */
  kinds: readonly KindName[];
  view: FrameView;
}

const problems = {
  noWidget: { title: "There is no such widget", detail: "The widgets are bet, group, wallet, create and friends." },
  noCode: { title: "This bet has no code", detail: "Set its code attribute to the last part of the bet's link." },
  noGroupCode: {
    title: "This group needs its code",
    detail: "Set the code attribute to the address of the group's page, not to its invitation link.",
  },
  noBet: { title: "Bet not found", detail: "No bet has this code. It may be mistyped, or the bet may be gone." },
} satisfies Record<string, Problem>;

/** What differs from one frame to the next. */
interface Drawing extends Partial<Omit<FrameContent, "view">> {
  card?: ReactNode;
  problem?: Problem;
  state?: Partial<FrameState>;
}

const signInDrawing = (card: SignInCardProps): Drawing => ({
  title: `Potluck: ${card.title}`,
  card: <SignInCard {...card} />,
});

async function drawBet(deps: Deps, parts: FrameParts, code: string, compact: boolean): Promise<Drawing> {
  if (!code) return { status: 400, problem: problems.noCode };
  const bet = await findBetByCode(deps, code);
  if (!bet) {
    return (await isBehindSignIn(deps, code))
      ? { ...signInDrawing(membersOnlyCard("bet", code)), status: 404, styles: "sign-in", kinds: [] }
      : { status: 404, problem: problems.noBet };
  }
  await loadKind(bet.kind);
  return {
    title: `Potluck bet: ${bet.question}`,
    revision: `${bet.version} ${bet.status}`,
    kinds: [bet.kind],
    card: <FramedBetCard bet={bet} compact={compact} />,
    state: {
      widget: { name: "bet", code: bet.shareCode },
      app: [...parts.app.bet, ...parts.kinds[bet.kind].app],
      isLive: !bet.final,
    },
  };
}

/** A private group and a missing one get the same card, so that a code tells an outsider nothing. */
async function drawGroup(deps: Deps, code: string, show: GroupPart | undefined): Promise<Drawing> {
  if (!isCode(code)) return { status: 400, problem: problems.noGroupCode };
  const overview = await findPublicOverview(deps, code, show);
  if (!overview) return signInDrawing(membersOnlyCard("group", code));
  return {
    title: `Potluck group: ${overview.group.name}`,
    card: <FramedGroup {...overview} />,
    state: { isLive: true },
  };
}

async function draw(deps: Deps, parts: FrameParts, { widget, options }: FrameState): Promise<Drawing> {
  try {
    if (widget.name === "bet") return await drawBet(deps, parts, widget.code, options.compact);
    if (widget.name === "group") return await drawGroup(deps, widget.code, options.show);
    return signInDrawing({ ...signInCards[widget.name], ...options });
  } catch (err) {
    deps.log.warn({ err }, `an embedded ${widget.name} could not be read`);
    const title = `Potluck cannot load this ${widget.name} right now`;
    return {
      status: 503,
      problem: { title, detail: "It will appear here as soon as it can." },
      state: { isLive: true },
    };
  }
}

/** What a frame shows to someone who is not signed in. It is the same for everybody. */
export async function frameContent(
  deps: Deps,
  parts: FrameParts,
  asked: FrameWidget | undefined,
  query: Record<string, string>,
): Promise<FrameContent> {
  const widget = asked ?? { name: "bet", code: "" };
  const { name } = widget;
  const { problem: badAttribute, ...attributes } = readAttributes(name, query);
  const first = { widget, ...attributes, app: parts.app[name], isLive: false };
  const refusal: Drawing | undefined = asked
    ? badAttribute && { status: 400, problem: badAttribute }
    : { status: 404, problem: problems.noWidget };
  const { card, problem, state, ...document } = refusal ?? (await draw(deps, parts, first));
  const hasOwnCard = name === "bet" || name === "group";
  return {
    status: 200,
    title: hasOwnCard ? `Potluck ${name}` : `Potluck: ${signInCards[name].title}`,
    revision: "",
    styles: hasOwnCard ? name : "sign-in",
    kinds: name === "bet" ? kindNames : [],
    ...document,
    view: {
      state: { ...first, ...state },
      card: markupOf(card),
      problem: markupOf(problem && <ProblemCard {...problem} />),
    },
  };
}
