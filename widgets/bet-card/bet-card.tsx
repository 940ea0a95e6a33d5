import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { statusAt } from "../../api/contract/describe-bet.ts";
import { dollarsFromCents, toCents } from "../../api/contract/money.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { isBlank } from "../../api/contract/text.ts";
import { betKey, useBet } from "../data/bets.ts";
import { errorMessage, wasRefused } from "../data/error-message.ts";
import { refreshAfterChange } from "../data/refresh.ts";
import { useViewer } from "../data/session.ts";
import { ownPages } from "../host/own-pages.ts";
import { useOutside } from "../host/provider.tsx";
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
import { useInviter, useJoin } from "./use-join.ts";

export interface BetCardProps {
  /** The bet's id or share code. */
  bet: string;
  compact?: boolean;
  /** Opens the confirmation on this option, for someone who is back from signing in or adding funds. */
  initialPick?: number;
  headingLevel?: HeadingLevel;
  onJoined?: (bet: Bet) => void;
  onNeedsSignIn?: (optionIndex: number) => void;
  /** `shortfall` is in dollars. */
  onNeedsFunds?: (need: { optionIndex: number; shortfall: number }) => void;
  onResolve?: (bet: Bet) => void;
  onViewResult?: (bet: Bet) => void;
}

/** A bet that can be read and joined. A button whose callback is not given is left out. */
export default function BetCard(props: BetCardProps): ReactNode {
  const { data: bet, error, refetch } = useBet(props.bet);

  if (wasRefused(error) && error.status === 404) {
    return (
      <Panel cloth className="pl-widget">
        <EmptyState title="Bet not found">There is no bet at this link, or it is not open to you.</EmptyState>
      </Panel>
    );
  }

  const problem = error && (
    <Notice tone="error" title={bet ? "This may be out of date" : "Failed to fetch bet details"} onRetry={refetch}>
      {errorMessage(error, "Please try again.")}
    </Notice>
  );

  return bet ? (
    <LoadedBetCard key={bet.id} {...props} loaded={bet}>
      {problem}
    </LoadedBetCard>
  ) : (
    <Panel cloth className="pl-widget">
      {problem || <Skeleton label="Loading the bet..." rows={4} />}
    </Panel>
  );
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
  const [selected, setSelected] = useState(() => bet.options[props.initialPick ?? -1]?.id);
  // A card must not take the focus of somebody else's page as it loads.
  const nextStep = useFollowFocus<HTMLDivElement>(selected !== undefined && !outside);
  const [name, setName] = useState("");
  const [isNameMissing, setNameMissing] = useState(false);
  const inviter = useInviter(bet, selected !== undefined);
  const { join, undo } = useJoin(bet, () => {
    select(undefined);
    onJoined?.(queryClient.getQueryData<Bet>(betKey(props.bet)) ?? bet);
  });

  const hasJustClosed = statusAt(bet, now) !== bet.status;
  useEffect(() => {
    if (hasJustClosed) void refreshAfterChange(queryClient);
  }, [hasJustClosed, queryClient]);

  function select(optionIndex: number | undefined): void {
    setSelected(optionIndex);
    nextStep.follow();
  }

  function joiningFor(optionIndex: number): Joining {
    const isSignedOut = viewer === undefined ? bet.viewer === null : viewer === null;
    const onCancel = (): void => select(undefined);
    if (signInAt && isSignedOut) {
      const attempt = signInAt(ownPages.bet(bet.shareCode, optionIndex));
      return { optionIndex, onCancel, signIn: <SignInElsewhere attempt={attempt} label="Sign In to Join" /> };
    }
    const needsName = join.isPending ? join.variables.guestName !== undefined : isSignedOut;
    const nameRefusal = wasRefused(join.error) && join.error.field === "name" ? join.error.message : undefined;
    // On another site, a 401 leads to signing in again, after which its message no longer applies.
    const isStaleRefusal = Boolean(outside) && wasRefused(join.error) && join.error.status === 401;
    const shortfall =
      viewer && !join.isPending ? dollarsFromCents(toCents(bet.stake) - toCents(viewer.availableBalance)) : 0;
    const guest = {
      name,
      error: isNameMissing ? "Please enter your name" : nameRefusal,
      onChange(typed: string) {
        setName(typed);
        setNameMissing(false);
      },
      onLogIn: onNeedsSignIn && (() => onNeedsSignIn(optionIndex)),
    };
    return {
      optionIndex,
      guest: needsName ? guest : undefined,
      funds:
        shortfall > 0
          ? { shortfall, onAdd: onNeedsFunds && (() => onNeedsFunds({ optionIndex, shortfall })) }
          : undefined,
      inviter,
      busy: join.isPending,
      error: join.error && !nameRefusal && !isStaleRefusal ? errorMessage(join.error, "Failed to join bet") : undefined,
      onConfirm() {
        if (needsName && isBlank(name)) {
          setNameMissing(true);
          nextStep.follow();
        } else join.mutate({ optionIndex, guestName: needsName ? name : undefined, befriend: inviter?.befriend });
      },
      onCancel,
    };
  }

  return (
    <BetCardView
      bet={bet}
      now={now}
      compact={props.compact}
      headingLevel={props.headingLevel}
      nextStepRef={nextStep.ref}
      joining={selected === undefined ? undefined : joiningFor(selected)}
      onSelect={(optionIndex) => {
        if (join.isPending) return;
        join.reset();
        select(optionIndex);
      }}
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
