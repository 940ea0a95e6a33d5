import { type ClipboardEvent, type ReactNode, useState, useTransition } from "react";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { NewQuestionBody } from "../../api/contract/schemas/pools.ts";
import type { HeadingLevel } from "../ui/heading.tsx";
import "./create-form.css";
import { hasOptions } from "../../api/contract/kinds/kinds.ts";
import { canTopUp, dollarsFromCents, toCents } from "../../api/contract/money.ts";
import type { BetDraft, Variant } from "../bet-draft/draft.ts";
import { type CreateBetBody, type DraftErrors, validateDraft } from "../bet-draft/validate-draft.ts";
import { errorMessage, wasRefused } from "../data/error-message.ts";
import { useGroup } from "../data/groups.ts";
import { useViewer } from "../data/session.ts";
import { ownPages } from "../host/own-pages.ts";
import { useNotify, useOutside } from "../host/provider.tsx";
import { useBack } from "../host/use-back.ts";
import { Button } from "../ui/button.tsx";
import { copyText } from "../ui/copy-text.ts";
import { Notice } from "../ui/notice.tsx";
import { openOwnWindow } from "../ui/own-window.tsx";
import { Panel } from "../ui/panel.tsx";
import { SignInElsewhere, useSignInElsewhere } from "../ui/sign-in-elsewhere.tsx";
import { useFollowFocus } from "../ui/use-follow-focus.ts";
import { useNow } from "../ui/use-now.ts";
import { draftErrorsFromApi } from "./api-errors.ts";
import { DetailsForm } from "./details-form.tsx";
import { lineSummaryPart, poolFormPart, previewPart, useLazyPart } from "./lazy-parts.tsx";
import { OneLineField } from "./one-line-field.tsx";
import { useCreateBet } from "./use-create-bet.ts";
import { useSavedDraft } from "./use-saved-draft.ts";

export interface CreateFormProps {
  /** `full` has a preview step. `quick` creates at once, and fills in the evidence requirement and category. */
  variant?: Variant;
  /** A new value starts a new draft. */
  initial?: Partial<BetDraft>;
  /** The id or code of the group to create in. Without it, people choose among their own groups. */
  group?: string;
  /** Identifies the saved draft instead of `initial`, for initial values that differ after a reload. */
  draftName?: string;
  /** For a small screen: `quick` starts as its one line alone, and the fields are a press away. */
  folded?: boolean;
  /** `full` starts on its preview, when `initial` is a whole bet. */
  previewFirst?: boolean;
  /** The id of the bet that the new one corrects or plays again, as `POST /bets` takes it. */
  follows?: { repostOf: string } | { rematchOf: string };
  headingLevel?: HeadingLevel;
  onCreated: (bet: Bet) => void;
  /** The draft is kept while the person is away signing in or adding funds. */
  onNeedsSignIn?: () => void;
  /** `shortfall` is in dollars. */
  onNeedsFunds?: (need: { shortfall: number }) => void;
}

export default function CreateForm(props: CreateFormProps): ReactNode {
  return (
    <CreateSteps key={JSON.stringify([props.variant, props.group, props.draftName ?? props.initial])} {...props} />
  );
}

function CreateSteps(props: CreateFormProps): ReactNode {
  const { variant = "full", headingLevel = 2, onNeedsSignIn } = props;
  const outside = useOutside();
  const onNeedsFunds: CreateFormProps["onNeedsFunds"] =
    props.onNeedsFunds ?? (outside && (({ shortfall }) => openOwnWindow(outside, ownPages.addFunds(shortfall))));
  const { draft: saved, change, idempotencyKey, discard, reset } = useSavedDraft(variant, props);
  const group = useGroup(props.group);
  const draft: BetDraft = props.group
    ? { ...saved, group: { id: props.group, name: group.data?.name ?? "The group", isFixed: true } }
    : saved;
  const isPool = draft.kind === "pool";
  const pool = useLazyPart(poolFormPart, isPool || Boolean(draft.pasted));
  const [errors, setErrors] = useState<DraftErrors>({});
  const [previewed, setPreviewed] = useState(() => {
    const validation = props.previewFirst && !isPool ? validateDraft(draft, variant, Date.now()) : undefined;
    return validation?.ok ? validation.bet : undefined;
  });
  // What was typed into the fields is never hidden.
  const [isUnfolded, setUnfolded] = useState(Boolean(draft.question && !draft.line));
  const notify = useNotify();
  const viewer = useViewer().data;
  const signIn = useSignInElsewhere()?.(ownPages.create(draft));
  const [wasAskedToSignIn, setAskedToSignIn] = useState(false);
  const now = useNow();
  const step = useFollowFocus<HTMLDivElement>();
  const creation = useCreateBet(discard);
  const [isLeaving, startLeaving] = useTransition();
  // A preview that the page opened on has no form behind it to go back to.
  const [hasSeenForm, setSeenForm] = useState(!previewed);
  useBack(hasSeenForm && previewed !== undefined, () => show(undefined));
  const hasLine = variant === "quick" && viewer && !outside;
  // A line that gives no options needs the form, which stays open once it is typed in.
  const lacksOptions = hasOptions(draft) && !draft.options.every(Boolean);
  const isFolded = hasLine && !isPool && props.folded && !isUnfolded && !lacksOptions;
  // Both are fetched while the person types, so that they are there when they are needed.
  const [wasEdited, setEdited] = useState(false);
  const preview = useLazyPart(previewPart, previewed !== undefined || (wasEdited && variant === "full" && !isPool));
  const lineSummary = useLazyPart(lineSummaryPart, Boolean(props.folded && draft.line));

  function show(bet: CreateBetBody | undefined, found: DraftErrors = {}): void {
    setPreviewed(bet);
    setErrors(found);
    setUnfolded(true);
    setSeenForm(true);
    step.follow();
  }

  /** Copying can fail here: some browsers allow it only during a click, which has ended by the time the bet exists. */
  async function copyLink(url: string): Promise<void> {
    notify(
      (await copyText(url))
        ? { tone: "success", title: "Link copied to clipboard!" }
        : { tone: "info", title: "Your browser did not copy the link", detail: "Press Copy to get it." },
    );
  }

  function askToSignIn(): void {
    setAskedToSignIn(true);
    signIn?.start?.();
  }

  function create(bet: CreateBetBody): void {
    setErrors({});
    if (viewer === null) {
      askToSignIn();
      return;
    }
    setAskedToSignIn(false);
    const request = { body: { ...bet, ...props.follows }, idempotencyKey: idempotencyKey() };
    creation.mutate(request, {
      onSuccess(created) {
        // As a transition, the form empties together with the navigation that `onCreated` starts, and no sooner.
        startLeaving(() => {
          setPreviewed(undefined);
          reset();
        });
        if (isFolded) void copyLink(created.shareUrl);
        props.onCreated(created);
      },
      onError(error) {
        const found = draftErrorsFromApi(error, variant, draft);
        if (found.form) setErrors(found);
        else show(undefined, found);
      },
    });
  }

  function submit(typed: BetDraft, questions?: NewQuestionBody[]): void {
    const validation = validateDraft(typed, variant, Date.now(), (previewed || questions) && 0);
    creation.reset();
    if (!validation.ok) show(undefined, validation.errors);
    else if (questions) create({ ...validation.bet, questions });
    else if (variant === "full" && !previewed) show(validation.bet);
    else create(validation.bet);
  }

  function edit(changes: Partial<BetDraft>): void {
    change(changes);
    setEdited(true);
    if (changes.kind && isPool !== (changes.kind === "pool")) step.follow();
    // Another kind or stake rule has other limits, so no earlier message is sure to hold.
    const kept = changes.kind || changes.stakeRule ? [] : Object.entries(errors);
    setErrors(Object.fromEntries(kept.filter(([field]) => field !== "form" && !(field in changes))));
  }

  /** A one-line box drops the line breaks, so several lines are also kept as they came, in case they are a pool. */
  function keepPastedLines({ target, clipboardData }: ClipboardEvent): void {
    const text = clipboardData.getData("text").trim();
    if (!/^(question|line)$/.test((target as HTMLInputElement).name) || !text.includes("\n")) return;
    change({ pasted: text });
  }

  const { error, variables } = creation;
  const shortfall =
    viewer && variables && wasRefused(error) && error.code === "insufficient_funds"
      ? dollarsFromCents(
          toCents(variables.body.stake ?? variables.body.wager_amount) - toCents(viewer.availableBalance),
        )
      : undefined;

  function problem(): ReactNode {
    if (viewer !== null) {
      const isCovered = shortfall !== undefined && shortfall <= 0;
      const addFunds = shortfall && viewer && canTopUp(viewer, shortfall) && onNeedsFunds && (
        <Button onClick={() => onNeedsFunds({ shortfall })}>Add Funds</Button>
      );
      return errors.form && !isCovered && <Notice tone="error" title={errors.form} action={addFunds} />;
    }
    if (!wasAskedToSignIn && !errors.form) return null;
    if (signIn) {
      return (
        <Notice icon="lock" title="Sign in to create this bet" action={<SignInElsewhere attempt={signIn} />}>
          What you typed stays here.
        </Notice>
      );
    }
    const logIn = onNeedsSignIn && <Button onClick={() => onNeedsSignIn()}>Log In</Button>;
    return <Notice tone="error" title={errors.form ?? "You must be logged in to create a bet"} action={logIn} />;
  }

  const shared = { now, busy: creation.isPending || isLeaving, problem: problem() };
  const summary = (isStale: boolean): ReactNode =>
    !lineSummary.loaded ? (
      lineSummary.standIn
    ) : (
      <lineSummary.loaded
        {...shared}
        busy={shared.busy || isStale}
        draft={draft}
        onChange={edit}
        onCreate={() => submit(draft)}
      />
    );
  const unfold = isFolded && (
    <Button variant="link" size="small" onClick={() => show(undefined)}>
      Use the form
    </Button>
  );
  const poolStep = (): ReactNode =>
    pool.loaded ? (
      <pool.loaded.PoolForm
        {...shared}
        draft={draft}
        errors={errors}
        headingLevel={headingLevel}
        onChange={edit}
        canLeave={props.initial?.kind !== "pool"}
        onNeedsSignIn={askToSignIn}
        onSubmit={submit}
      />
    ) : (
      pool.standIn
    );
  const previewStep = (bet: CreateBetBody): ReactNode =>
    preview.loaded ? (
      <preview.loaded
        {...shared}
        bet={bet}
        draft={draft}
        creator={viewer && { id: viewer.id, name: viewer.display_name, avatar: viewer.avatar }}
        headingLevel={headingLevel}
        onEdit={() => show(undefined)}
        onCreate={() => submit(draft)}
      />
    ) : (
      preview.standIn
    );

  return (
    <div className="pl-widget pl-stack pl-create" ref={step.ref} tabIndex={-1} onPaste={keepPastedLines}>
      {viewer && props.group && (group.error || group.data?.canCreate === false) && (
        <Notice tone="warning" icon="lock" title="You may not be able to create a bet in this group">
          {errorMessage(group.error, `Only its ${group.data?.onlyOrganisersCreate ? "organisers" : "members"} can.`)}
        </Notice>
      )}
      {isPool ? (
        poolStep()
      ) : previewed ? (
        previewStep(previewed)
      ) : (
        <Panel
          cloth
          title={variant === "quick" ? "Quick Bet" : "Bet Details"}
          headingLevel={headingLevel}
          action={unfold}
        >
          {pool.loaded && <pool.loaded.PoolOffer draft={draft} onChange={edit} />}
          {hasLine && <OneLineField draft={draft} onChange={edit} summary={isFolded ? summary : undefined} />}
          {!isFolded && (
            <DetailsForm
              {...shared}
              variant={variant}
              draft={draft}
              errors={errors}
              onChange={(changes) => {
                setUnfolded(true);
                edit(changes);
              }}
              onSubmit={submit}
            />
          )}
        </Panel>
      )}
    </div>
  );
}
