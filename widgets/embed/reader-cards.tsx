import type { ReactNode } from "react";
import { leadingRows, standingRows } from "../../api/contract/describe-rows.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { counted } from "../../api/contract/text.ts";
import { ReaderBetCard } from "../bet-card/reader-bet-card.tsx";
import { type GroupOverview, pageSizes } from "../group/group-query.ts";
import { GroupView } from "../group/group-view.tsx";
import { ownPages } from "../host/own-pages.ts";
import { withQuery } from "../host/with-query.ts";
import { FRAMED_REASON_LENGTH } from "../share/embed-code.ts";
import { buttonClass } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";

/** This link is hidden until the popup is blocked or the app fails to load. */
function FallbackLink({ href }: { href: string }): ReactNode {
  return (
    <p className="pl-frame__fallback pl-small" role="alert">
      That could not open here. <a href={href}>Continue on Potluck</a>
    </p>
  );
}

/** The letters that a reader's budget leaves for the options that a long list folds away. */
const FOLDED_LETTERS = 1200;

function cut(text: string, length: number): string {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > length ? `${letters.slice(0, length).join("")}…` : text;
}

/** Pressing an option loads the app, which shows every text whole. */
function withShortTexts(bet: Bet): Bet {
  const { cancellation, options } = bet;
  const leading = leadingRows(standingRows(bet)).map(({ id }) => id);
  const folded = options.filter(({ id }) => !leading.includes(id));
  const fits = folded.map(({ text }) => text).join("").length <= FOLDED_LETTERS;
  const length = Math.floor(FOLDED_LETTERS / folded.length);
  return {
    ...bet,
    options: options.map((each) =>
      fits || leading.includes(each.id) ? each : { ...each, text: cut(each.text, length) },
    ),
    cancellation: cancellation?.reason
      ? { ...cancellation, reason: cut(cancellation.reason, FRAMED_REASON_LENGTH) }
      : cancellation,
  };
}

export function FramedBetCard({ bet, compact }: { bet: Bet; compact: boolean }): ReactNode {
  const href = `/b/${bet.shareCode}`;
  return (
    <ReaderBetCard bet={withShortTexts(bet)} compact={compact} onward={<a href={href}>See it on Potluck</a>}>
      <FallbackLink href={href} />
    </ReaderBetCard>
  );
}

/** What a reader's budget leaves for each question and each name in a group's card. */
const QUESTION_BYTES = 150;
const NAME_BYTES = 60;

/** Counts in bytes, since a Chinese letter costs three times what a Latin one does. */
const cutToBytes = (text: string, bytes: number): string =>
  cut(text, Math.floor((bytes * text.length) / new TextEncoder().encode(text).length));

export function FramedGroup({ group, bets, table }: GroupOverview): ReactNode {
  const href = ownPages.group(group.id);
  const link = buttonClass({ variant: "link" });
  const shortened = bets && {
    ...bets,
    bets: bets.bets.map((bet) => ({ ...bet, question: cutToBytes(bet.question, QUESTION_BYTES) })),
  };
  return (
    <GroupView
      group={group}
      bets={shortened}
      table={table && { ...table, rows: table.rows.map((row) => ({ ...row, name: cutToBytes(row.name, NAME_BYTES) })) }}
      renderPaging={(part, { total, totalPages }) =>
        totalPages > 1 && (
          <a className={buttonClass({ size: "small" })} href={href} data-press={part}>
            {counted(total - pageSizes[part], part === "bets" ? "more bet" : "more member")}
          </a>
        )
      }
    >
      <FallbackLink href={href} />
      <div className="pl-row pl-row--spread">
        <a className={link} href={href} data-press="sign-in">
          Sign in
        </a>
        <a className={link} href={href}>
          See it on Potluck
        </a>
      </div>
    </GroupView>
  );
}

export const signInCards = {
  wallet: { title: "Your wallet", lead: "See your balance and top it up, right here.", path: "/wallet" },
  create: { title: "Start a bet", lead: "Ask a question, set a stake and invite your friends.", path: "/create-bet" },
  friends: { title: "Your friends", lead: "See who is playing, and invite someone new.", path: "/friends" },
};

export interface SignInCardProps {
  title: string;
  lead: string;
  /** The page on Potluck that offers the same. */
  path: string;
  question?: string;
  category?: string;
  group?: string;
}

/** Stands in for a private group, or one of its bets, and says nothing of either. */
export const membersOnlyCard = (what: "bet" | "group", code: string): SignInCardProps => ({
  title: "For members only",
  lead: `Sign in to see this ${what === "bet" ? "bet, if you are in its group" : "group, if you are in it"}.`,
  path: what === "bet" ? `/b/${code}` : ownPages.group(code),
});

export function SignInCard({ title, lead, path, question, category, group }: SignInCardProps): ReactNode {
  const href = withQuery(path, { question, category, group });
  return (
    <Panel cloth className="pl-widget" title={title} action={<Logo />}>
      <p className="pl-muted" dir="auto">
        {question ? `“${question}”` : lead}
      </p>
      <a className={buttonClass({ variant: "primary", block: true })} href={href} data-press="sign-in">
        Sign in to Potluck
      </a>
      <FallbackLink href={href} />
      <PlayMoneyNote>No cash value.</PlayMoneyNote>
    </Panel>
  );
}

export interface Problem {
  title: string;
  detail: string;
}

export function ProblemCard({ title, detail }: Problem): ReactNode {
  return (
    <Panel cloth className="pl-widget">
      <Notice icon="alert" title={title}>
        {detail}
      </Notice>
    </Panel>
  );
}
