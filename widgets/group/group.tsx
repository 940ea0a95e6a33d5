import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import BetCard, { type BetCardProps } from "../bet-card/bet-card.tsx";
import { errorMessage, wasRefused } from "../data/error-message.ts";
import { useViewer } from "../data/session.ts";
import { ownPages } from "../host/own-pages.ts";
import { useApi, useOutside } from "../host/provider.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { Notice } from "../ui/notice.tsx";
import { OwnWindowLink, ownUrl } from "../ui/own-window.tsx";
import { Pager } from "../ui/pager.tsx";
import { Panel } from "../ui/panel.tsx";
import { SignInElsewhere, useSignInElsewhere } from "../ui/sign-in-elsewhere.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { firstPages, type GroupPart, groupQuery } from "./group-query.ts";
import { GroupView } from "./group-view.tsx";

export interface GroupProps extends Pick<BetCardProps, "onJoined" | "onNeedsFunds"> {
  /** The group's id or code. */
  group: string;
  /** One part alone. The default is both. */
  show?: GroupPart;
  /** Starts on this bet's card, by its share code. */
  initialBet?: string;
  /** Starts on the second page of this part. */
  initialMore?: GroupPart;
  headingLevel?: 1 | 2 | 3;
}

interface OverviewProps extends GroupProps {
  onOpenBet: (code: string) => void;
}

function Overview({ group: id, show, initialMore, headingLevel, onOpenBet }: OverviewProps): ReactNode {
  const [pages, setPages] = useState(firstPages(initialMore));
  const query = useQuery({ ...groupQuery(useApi(), { id, show, pages }), placeholderData: keepPreviousData });
  const { data, error } = query;
  const outside = useOutside();
  const signIn = useSignInElsewhere()?.(ownPages.group(id));
  const isSignedOut = useViewer().data === null;

  if (wasRefused(error) && error.status === 404) {
    return (
      <Panel cloth className="pl-widget">
        <EmptyState
          icon="lock"
          title="For members only"
          action={isSignedOut && signIn && <SignInElsewhere attempt={signIn} />}
        >
          {isSignedOut ? "Sign in to see this group, if you are in it." : error.message}
        </EmptyState>
      </Panel>
    );
  }

  const problem = error && (
    <Notice tone="error" title={data ? "This may be out of date" : "Failed to load the group"} onRetry={query.refetch}>
      {errorMessage(error, "Please try again.")}
    </Notice>
  );
  if (!data) {
    return (
      <Panel cloth className="pl-widget">
        {problem || <Skeleton label="Loading the group..." rows={4} />}
      </Panel>
    );
  }

  return (
    <GroupView
      {...data}
      headingLevel={headingLevel}
      onOpenBet={onOpenBet}
      renderPaging={(part, { page, totalPages }) => (
        <Pager
          label={`Pages of the ${part}`}
          ends={["Previous", "Next"]}
          page={page}
          totalPages={totalPages}
          onChange={(next) => setPages({ ...pages, [part]: next })}
        />
      )}
    >
      {problem}
      {outside && (
        <div className="pl-row pl-row--spread">
          {isSignedOut && signIn?.start && !signIn.isBlocked && (
            <Button variant="link" onClick={signIn.start}>
              Sign in
            </Button>
          )}
          <OwnWindowLink variant="link" href={ownUrl(outside, ownPages.group(data.group.id))}>
            See it on Potluck
          </OwnWindowLink>
        </div>
      )}
    </GroupView>
  );
}

function GroupWithCard(props: GroupProps): ReactNode {
  const { headingLevel, onJoined, onNeedsFunds } = props;
  const [code, setCode] = useState(props.initialBet);
  const root = useRef<HTMLDivElement>(null);
  const back = useRef<HTMLButtonElement>(null);
  // The bet may have been pressed far down a list that is taller than its card.
  useEffect(() => void (code && back.current?.focus()), [code]);

  function closeCard(): void {
    flushSync(() => setCode(undefined));
    (root.current?.querySelector<HTMLElement>(`[data-press="${code}"]`) ?? root.current)?.focus();
  }

  return (
    <div className="pl-widget" ref={root} tabIndex={-1}>
      {code && (
        <div className="pl-stack pl-stack--tight">
          <div>
            <Button ref={back} size="small" icon="arrow-left" onClick={closeCard}>
              Back to the Group
            </Button>
          </div>
          <BetCard bet={code} headingLevel={headingLevel} onJoined={onJoined} onNeedsFunds={onNeedsFunds} />
        </div>
      )}
      {/* It is only hidden, so that its pages are the same on the way back. */}
      <div hidden={Boolean(code)}>
        <Overview {...props} onOpenBet={setCode} />
      </div>
    </div>
  );
}

/** A group's open bets and table. A bet that is pressed opens in their place, to be played. */
export default function Group(props: GroupProps): ReactNode {
  return <GroupWithCard key={props.group} {...props} />;
}
