import { createElement, Fragment, type ReactNode } from "react";
import type { BetDescription } from "../../api/contract/describe-bet.ts";
import { type Phrase, plainText } from "../../api/contract/describe-status.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { Button, buttonClass } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { OwnWindowLink } from "../ui/own-window.tsx";
import { Time } from "../ui/time.tsx";

export interface StatusActions {
  undoing?: boolean;
  onUndo?: () => void;
  onResolve?: () => void;
  onViewResult?: () => void;
  /** On another site: the addresses of the pages that take the place of the two callbacks above. */
  links?: { ruling: string; result: string };
}

interface StatusNoticeProps extends StatusActions {
  bet: Bet;
  description: BetDescription;
}

function actionFor(props: StatusNoticeProps): ReactNode {
  const { bet, description, undoing, onUndo, onResolve, onViewResult, links } = props;
  const { nextStep, undoMsLeft, statusLine } = description;
  if (statusLine?.link) {
    return (
      <a className={buttonClass({ variant: "primary" })} href={statusLine.link.url} target={links && "_blank"}>
        {statusLine.link.label}
      </a>
    );
  }
  if (onUndo && undoMsLeft > 0) {
    return (
      <Button size="small" icon="undo" busy={undoing} onClick={onUndo}>
        {bet.challenge ? "Withdraw" : "Undo"}
        <span className="pl-money pl-muted" aria-hidden="true">
          {Math.ceil(undoMsLeft / 1000)}s
        </span>
      </Button>
    );
  }
  // A pool's sheet is on the card already.
  if (!nextStep || nextStep.to === "picks") return null;
  const { to, isDue, labels } = nextStep;
  const look = to === "ruling" ? ({ variant: "primary" } as const) : ({ size: "small" } as const);
  const onClick = to === "ruling" ? onResolve : onViewResult;
  if (onClick) {
    return (
      <Button variant={to === "vote" && isDue ? "primary" : "secondary"} {...look} onClick={onClick}>
        {labels.card}
      </Button>
    );
  }
  return (
    links && (
      <OwnWindowLink href={to === "ruling" ? links.ruling : links.result} {...look}>
        {labels.embed}
      </OwnWindowLink>
    )
  );
}

/** A time is an element, so that a card drawn by the server can be put in the reader's zone. */
const drawPhrase = (phrase: Phrase): ReactNode =>
  typeof phrase === "object" && "time" in phrase ? <Time at={phrase.time} /> : plainText([phrase], String);

/** Tells the viewer where the bet stands for them, with the one thing that they can do next. */
export function StatusNotice(props: StatusNoticeProps): ReactNode {
  const line = props.description.statusLine;
  if (!line) return null;
  return (
    <Notice tone={line.tone} icon={line.icon} title={line.title} action={actionFor(props)}>
      {createElement(Fragment, null, ...line.detail.map(drawPhrase))}
    </Notice>
  );
}
