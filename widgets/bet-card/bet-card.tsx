import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { describeBet, statusAt } from "../../api/contract/describe-bet.ts";
import { rulerOf } from "../../api/contract/describe-status.ts";
import type { BetPick } from "../../api/contract/kinds/kind.ts";
import { optionIndexOf } from "../../api/contract/kinds/kinds.ts";
import { canTopUp, dollarsFromCents, toCents } from "../../api/contract/money.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { isBlank } from "../../api/contract/text.ts";
import { entryLink, type PendingEntry } from "../bet-parts/entry-link.ts";
import { betKey, useBet } from "../data/bets.ts";
import { errorMessage, wasRefused } from "../data/error-message.ts";
import { refreshAfterChange } from "../data/refresh.ts";
import { useViewer } from "../data/session.ts";
import { ownPages } from "../host/own-pages.ts";
import { useOutside } from "../host/provider.tsx";
import { useKindViews } from "../kinds/kinds.tsx";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import type { HeadingLevel } from "../ui/heading.tsx";
import { Notice } from "../ui/notice.tsx";
import { openOwnWindow, ownUrl } from "../ui/own-window.tsx";
import { Panel } from "../ui/panel.tsx";
import { SignInElsewhere, useSignInElsewhere } from "../ui/sign-in-elsewhere.tsx";
import { Skeleton } from "../ui/skeleton.tsx";
import { useFollowFocus } from "../ui/use-follow-focus.ts";
import { useNow } from "../ui/use-now.ts";
import { BetCardView } from "./bet-card-view.tsx";
import type { Joining } from "./join-confirmation.tsx";
import { PoolSection } from "./pool-section.tsx";
import { useInviter, useJoin } from "./use-join.ts";
import { usePendingEntry } from "./use-pending-entry.ts";

export interface BetCardProps {
  /** The bet's id or share code. */
  bet: string;
  compact?: boolean;
  /** Opens the confirmation on this option, for someone who is back from signing in or adding funds. */
  initialPick?: number;
  /** The same for a pick of any kind, with a stake. */
  initialEntry?: PendingEntry;
  headingLevel?: HeadingLevel;
  /** Drawn under “You’re in!”, where someone who has just joined is looking. */
  underStatus?: ReactNode;
  onJoined?: (bet: Bet) => void;
  /** The index is -1 for a guess. The card itself keeps a guess, a hidden pick and a stake until the viewer is back. */
  onNeedsSignIn?: (optionIndex: number) => void;
  /** `shortfall` is in dollars. */
  onNeedsFunds?: (need: { optionIndex: number; shortfall: number }) => void;
  onResolve?: (bet: Bet) => void;
  onViewResult?: (bet: Bet) => void;
}

/** A bet that can be read and joined. A button whose callback is not given is left out. */
export default function BetCard(props: BetCardProps): ReactNode {
  const { data: bet, error, refetch } = useBet(props.bet);
  // The card waits for its kind's views, so that it appears whole.
  const { standIn } = useKindViews(bet?.kind ?? "choice");
  const signIn = useSignInElsewhere()?.(ownPages.betById(props.bet));
  const isSignedOut = useViewer().data === null;

  if (wasRefused(error) && error.status === 404) {
    return (
      <Panel cloth className="pl-widget">
        {/* It may be for the members of a group. */}
        <EmptyState title="Bet not found" action={isSignedOut && signIn && <SignInElsewhere attempt={signIn} />}>
          There is no bet at this link, or it is not open to you.
        </EmptyState>
      </Panel>
    );
  }

  const problem = error && (
    <Notice tone="error" title={bet ? "This may be out of date" : "Failed to fetch bet details"} onRetry={refetch}>
      {errorMessage(error, "Please try again.")}
    </Notice>
  );

  return bet && !standIn ? (
    <LoadedBetCard key={bet.id} {...props} loaded={bet}>
      {problem}
    </LoadedBetCard>
  ) : (
    <Panel cloth className="pl-widget">
      {standIn || problem || <Skeleton label="Loading the bet..." rows={4} />}
    </Panel>
  );
}

/** Where a new guest would be refused, no name is asked for. */
function LogInFirst({ bet, onLogIn }: { bet: Bet; onLogIn?: () => void }): ReactNode {
  return (
    <>
      <p className="pl-small">
        {bet.needsAccount
          ? "This site is by invitation. Ask a player for one."
          : "Only the person who was challenged can accept. Log in if that is you."}
      </p>
      {onLogIn && (
        <Button variant="primary" onClick={onLogIn}>
          Log In to {bet.challenge ? "Accept" : "Join"}
        </Button>
      )}
    </>
  );
}

/** A refused join reads the bet again, so `bet` has its new judge by now. */
function wordJoinFailure(bet: Bet, error: Error): string {
  if (!wasRefused(error) || error.code !== "judge_changed") return errorMessage(error, "Failed to join bet");
  return `Who rules on this bet has just changed: it is now ${rulerOf(bet).name}. Confirm again to join.`;
}

function LoadedBetCard({ loaded: bet, ...props }: BetCardProps & { loaded: Bet; children: ReactNode }): ReactNode {
  const { onJoined, onNeedsSignIn, onResolve, onViewResult } = props;
  const outside = useOutside();
  const signInAt = useSignInElsewhere();
  const onNeedsFunds: BetCardProps["onNeedsFunds"] =
    props.onNeedsFunds ?? (outside && (({ shortfall }) => openOwnWindow(outside, ownPages.addFunds(shortfall))));
  const queryClient = useQueryClient();
  const viewer = useViewer().data;
  const now = useNow(Date.parse(bet.viewer?.undoUntil ?? "") > Date.now() - 1000 ? 1000 : undefined, bet.deadline);
  // A pool has one thing to press, which counts as its first option.
  const pressed = bet.pool && props.initialPick === 0 ? [] : bet.options[props.initialPick ?? -1]?.id;
  const entry = usePendingEntry(bet, props.initialEntry ?? (pressed === undefined ? undefined : { pick: pressed }));
  // A card must not take the focus of somebody else's page as it loads.
  const nextStep = useFollowFocus<HTMLDivElement>(entry.pick !== undefined && !outside);
  const [name, setName] = useState("");
  const [isNameMissing, setNameMissing] = useState(false);
  const [isStakeRefused, setStakeRefused] = useState(false);
  const inviter = useInviter(bet, entry.pick !== undefined);
  const { join, changePick, undo, decline } = useJoin(bet, () => {
    select(undefined);
    onJoined?.(queryClient.getQueryData<Bet>(betKey(props.bet)) ?? bet);
  });

  const { can } = describeBet(bet, now);
  const hasJustClosed = statusAt(bet, now) !== bet.status;
  useEffect(() => {
    if (hasJustClosed) void refreshAfterChange(queryClient);
  }, [hasJustClosed, queryClient]);

  function select(pick: BetPick | undefined): void {
    entry.setPick(pick);
    nextStep.follow();
  }

  const onCancel = (): void => select(undefined);

  const changingTo = (pick: BetPick): Joining => ({
    pick,
    busy: changePick.isPending,
    error: changePick.error ? errorMessage(changePick.error, "Failed to change your pick") : undefined,
    onConfirm: () => changePick.mutate(pick, { onSuccess: onCancel }),
    onCancel,
  });

  function joiningFor(pick: BetPick): Joining {
    const { stake, typedStake } = entry;
    const stakeCents = stake.ok ? stake.cents : undefined;
    const stakeField: Joining["stakeField"] =
      typedStake === undefined
        ? undefined
        : {
            typed: typedStake,
            error: isStakeRefused && !stake.ok ? stake.error : undefined,
            onChange(typed) {
              entry.setTypedStake(typed);
              setStakeRefused(false);
            },
          };
    const offer = { pick, stakeCents, stakeField, onCancel };

    /** Calls a host that may leave this page. On another site the card stays, and so needs to store nothing. */
    const leaving = (leave: (optionIndex: number) => void) => (): void => {
      if (!outside) entry.keep();
      leave(optionIndexOf(bet, pick));
    };
    const onLogIn = onNeedsSignIn && leaving(onNeedsSignIn);

    const isSignedOut = viewer === undefined ? bet.viewer === null : viewer === null;
    if (signInAt && isSignedOut) {
      const attempt = signInAt(entryLink(bet, { pick, stake: typedStake }));
      return { ...offer, signIn: <SignInElsewhere attempt={attempt} label="Sign In to Join" /> };
    }
    if (isSignedOut && (bet.needsAccount || bet.challenge?.isOpenToAll === false))
      return { ...offer, signIn: <LogInFirst bet={bet} onLogIn={onLogIn} /> };

    const needsName = join.isPending ? join.variables.guestName !== undefined : isSignedOut;
    const nameRefusal = wasRefused(join.error) && join.error.field === "name" ? join.error.message : undefined;
    // On another site, a 401 leads to signing in again, after which its message no longer applies.
    const isStaleRefusal = Boolean(outside) && wasRefused(join.error) && join.error.status === 401;
    const shortfall =
      viewer && stake.ok && !join.isPending ? dollarsFromCents(stake.cents - toCents(viewer.availableBalance)) : 0;
    const onAdd = onNeedsFunds && leaving((optionIndex) => onNeedsFunds({ optionIndex, shortfall }));
    const guest = {
      name,
      error: isNameMissing ? "Please enter your name" : nameRefusal,
      onChange(typed: string) {
        setName(typed);
        setNameMissing(false);
      },
      onLogIn,
    };
    return {
      ...offer,
      guest: needsName ? guest : undefined,
      funds: viewer && shortfall > 0 ? { shortfall, onAdd, isOverLimit: !canTopUp(viewer, shortfall) } : undefined,
      inviter,
      busy: join.isPending,
      error: join.error && !nameRefusal && !isStaleRefusal ? wordJoinFailure(bet, join.error) : undefined,
      onConfirm() {
        const lacksName = needsName && isBlank(name);
        setNameMissing(lacksName);
        setStakeRefused(!stake.ok);
        if (lacksName || !stake.ok) return nextStep.follow();
        join.mutate({
          pick,
          ...(stakeField && { stake: dollarsFromCents(stake.cents) }),
          judgeId: bet.judge?.id ?? null,
          guestName: needsName ? name : undefined,
          befriend: inviter?.befriend,
        });
      },
    };
  }

  return (
    <BetCardView
      bet={bet}
      now={now}
      compact={props.compact}
      headingLevel={props.headingLevel}
      nextStepRef={nextStep.ref}
      underStatus={props.underStatus}
      joining={entry.pick === undefined ? undefined : (can.changePick ? changingTo : joiningFor)(entry.pick)}
      onSelect={(pick) => {
        if (join.isPending || changePick.isPending) return;
        join.reset();
        changePick.reset();
        // Without a pick, the viewer is typing over their guess, and the focus stays in its field.
        (pick === undefined ? entry.setPick : select)(pick);
      }}
      poolSection={
        bet.pool &&
        (!props.compact || can.makePicks) && <PoolSection bet={bet} onJoin={can.join ? () => select([]) : undefined} />
      }
      declining={decline.isPending}
      onDecline={() => decline.mutate(undefined, { onSuccess: () => select(undefined) })}
      undoing={undo.isPending}
      onUndo={() => undo.mutate(undefined, { onSuccess: () => select(undefined) })}
      onResolve={onResolve && (() => onResolve(bet))}
      onViewResult={onViewResult && (() => onViewResult(bet))}
      links={
        outside && bet.viewer
          ? { ruling: ownUrl(outside, ownPages.ruling(bet.id)), result: ownUrl(outside, ownPages.result(bet.id)) }
          : undefined
      }
    >
      {props.children}
    </BetCardView>
  );
}
