import type { ReactNode } from "react";
import { limits } from "../../api/contract/limits.ts";
import type { NewQuestionBody } from "../../api/contract/schemas/pools.ts";
import { isBlank } from "../../api/contract/text.ts";
import type { BetDraft } from "../bet-draft/draft.ts";
import { suggestTitle } from "../pool-editor/pool-draft.ts";
import { PoolEditor } from "../pool-editor/pool-editor.tsx";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/field.tsx";
import type { HeadingLevel } from "../ui/heading.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { PlayMoneyNote } from "../ui/play-money-note.tsx";
import { AudienceField, type FieldsProps, RulesFields, StakeField } from "./fields.tsx";
import { moreFields } from "./more-fields.tsx";

const USUAL_EVIDENCE = "The official results";

interface PoolFormProps extends FieldsProps {
  now: number;
  headingLevel: HeadingLevel;
  busy: boolean;
  problem: ReactNode;
  /** Offers the way back to the ordinary form. */
  canLeave: boolean;
  onNeedsSignIn: () => void;
  onSubmit: (draft: BetDraft, questions: NewQuestionBody[]) => void;
}

/** It has no preview step, since the editor shows the pool as it will be. */
function PoolForm({
  now,
  headingLevel,
  busy,
  problem,
  canLeave,
  onNeedsSignIn,
  onSubmit,
  ...fields
}: PoolFormProps): ReactNode {
  const { draft, errors, onChange } = fields;
  const title = suggestTitle(draft.questions);

  function submit(questions: NewQuestionBody[]): void {
    const filled = {
      question: isBlank(draft.question) ? title : draft.question,
      evidenceRequirement: isBlank(draft.evidenceRequirement) ? USUAL_EVIDENCE : draft.evidenceRequirement,
      deadline:
        draft.questions
          .map(({ deadline }) => deadline)
          .sort()
          .at(-1) ?? "",
      resolveBy: "",
    };
    onSubmit({ ...draft, ...filled }, questions);
  }

  const leave = (
    <Button variant="link" size="small" onClick={() => onChange({ kind: "choice" })}>
      Ask just one
    </Button>
  );
  return (
    <Panel cloth title="Questions" headingLevel={headingLevel} action={canLeave && leave}>
      <PoolEditor
        draft={draft}
        now={now}
        busy={busy}
        onChange={onChange}
        onNeedsSignIn={onNeedsSignIn}
        onSubmit={submit}
      >
        {draft.questions.length === 0 ? (
          problem
        ) : (
          <>
            <TextField
              label="Title"
              hint={isBlank(draft.question) && "Leave it, or write your own."}
              placeholder={title}
              dir="auto"
              autoComplete="off"
              value={draft.question}
              error={errors.question}
              onChange={({ target }) => onChange({ question: target.value })}
            />
            <div className="pl-create__pair">
              <StakeField {...fields} />
              <AudienceField {...fields} />
            </div>
            <details className="pl-disclosure">
              <summary>Judge, evidence and more</summary>
              <div className="pl-stack">
                <moreFields.SwitchFields {...fields} />
                <RulesFields {...fields} usualEvidence={USUAL_EVIDENCE} />
              </div>
            </details>
            {problem}
            <Button type="submit" variant="primary" size="large" block busy={busy}>
              {busy ? "Creating..." : "Create Pool"}
            </Button>
            <PlayMoneyNote />
          </>
        )}
      </PoolEditor>
    </Panel>
  );
}

const squash = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Shown in the ordinary form, once several lines have been pasted as its question. */
function PoolOffer({ draft, onChange }: Omit<FieldsProps, "errors">): ReactNode {
  const lines = draft.pasted.split("\n").filter((line) => !isBlank(line));
  if (lines.length < 2) return null;
  // Whatever stood in the box before the paste becomes the title. The one line may have filled in any field.
  const changes: Partial<BetDraft> = draft.line
    ? { line: undefined, question: "", hidden: null, stake: String(limits.defaultStakeCents / 100) }
    : { question: squash(squash(draft.question).replace(squash(draft.pasted), "")) };
  const actions = (
    <>
      <Button variant="primary" size="small" onClick={() => onChange({ ...changes, kind: "pool" })}>
        Make it a pool
      </Button>
      <Button variant="quiet" size="small" onClick={() => onChange({ pasted: "" })}>
        No, it is one question
      </Button>
    </>
  );
  return (
    <div role="status">
      <Notice icon="list" title={`You pasted ${lines.length} lines`} action={actions}>
        A pool asks them all, for one stake.
      </Notice>
    </div>
  );
}

/** `useLazyPart` downloads these when they are first wanted. */
export const poolForm = { PoolForm, PoolOffer };
