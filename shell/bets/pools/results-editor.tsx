import { type ReactNode, useState } from "react";
import type { BetPick, PoolAnswers } from "../../../api/contract/kinds/kind.ts";
import { hasOptions, isSameResult } from "../../../api/contract/kinds/kinds.ts";
import { VOID } from "../../../api/contract/kinds/pool.ts";
import { wordQuestionResult } from "../../../api/contract/pool-points.ts";
import type { PoolQuestion } from "../../../api/contract/schemas/pools.ts";
import type { ResultDraft } from "../../../widgets/kinds/kind.ts";
import { EMPTY_TIE, OptionField } from "../../../widgets/kinds/option-field.tsx";
import { AnswerInput } from "../../../widgets/pool/answer-input.tsx";
import { QuestionBox, RoundPicker } from "../../../widgets/pool/question-parts.tsx";
import { firstPageWith, sheetPages } from "../../../widgets/pool/sheet-pages.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { Time } from "../../../widgets/ui/time.tsx";

interface ResultsEditorProps {
  questions: PoolQuestion[];
  /** The results that differ from those entered. */
  changes: PoolAnswers;
  /** Undefined takes the question's change back. */
  onChange: (questionId: number, result: BetPick | undefined) => void;
  /** In a dispute, any result can be given another. */
  isClaim?: boolean;
}

/** `changes` with one question's result set, or taken back. */
export function withChange(changes: PoolAnswers, questionId: number, result: BetPick | undefined): PoolAnswers {
  const { [questionId]: _, ...others } = changes;
  return result === undefined ? others : { ...others, [questionId]: result };
}

function QuestionResult(props: Omit<ResultsEditorProps, "questions"> & { question: PoolQuestion }): ReactNode {
  const { question, changes, onChange, isClaim } = props;
  const { id, result: entered, locked, deadline } = question;
  const [tie, setTie] = useState<ResultDraft>();
  const change = changes[id];
  const value = change ?? entered ?? undefined;
  const isEditable = isClaim || question.canEnterResult;
  const set = (result: BetPick | undefined): void => onChange(id, isSameResult(result, entered) ? undefined : result);
  const tieDraft = tie ?? (hasOptions(question) && Array.isArray(value) ? { typed: [], result: value } : undefined);
  const standing =
    entered !== null ? (
      <>
        Entered: <bdi>{wordQuestionResult(question, entered)}</bdi>
      </>
    ) : locked ? (
      "No result yet"
    ) : (
      <>
        Open until <Time at={deadline} />
      </>
    );

  function replace(result: BetPick | undefined): void {
    setTie(undefined);
    set(result);
  }

  const actions = (
    <div className="pl-row">
      {change !== undefined && (
        <Button variant="link" onClick={() => replace(undefined)}>
          Undo
        </Button>
      )}
      {isEditable && change === undefined && hasOptions(question) && !tieDraft && (
        <Button variant="link" onClick={() => setTie(EMPTY_TIE)}>
          Tie
        </Button>
      )}
      {isEditable && value !== VOID && (
        <Button variant="link" onClick={() => replace(VOID)}>
          Void
        </Button>
      )}
    </div>
  );

  return (
    <QuestionBox
      question={question}
      action={actions}
      note={
        <>
          {standing}
          {change !== undefined && (
            <strong>
              {" → "}
              <bdi>{wordQuestionResult(question, change)}</bdi>
            </strong>
          )}
        </>
      }
    >
      {isEditable && tieDraft && (
        <OptionField
          bet={question}
          label="The options that tied"
          draft={tieDraft}
          onChange={(draft) => {
            setTie(draft.problem ? draft : undefined);
            set(draft.result);
          }}
        />
      )}
      {isEditable && !tieDraft && (
        <AnswerInput
          question={question}
          value={value === VOID ? undefined : value}
          isPick={false}
          pauseMs={0}
          onChange={set}
        />
      )}
    </QuestionBox>
  );
}

/** Gives results to a pool's questions, a round at a time. It opens where one is owed. */
export function ResultsEditor({ questions, ...props }: ResultsEditorProps): ReactNode {
  const pages = sheetPages(questions);
  const [place, setPlace] = useState(() => firstPageWith(pages, ({ result }) => result === null) ?? pages.length - 1);
  return (
    <div className="pl-stack pl-stack--tight">
      <RoundPicker names={pages.map(({ name }) => name)} value={place} onChange={setPlace} />
      <div>
        {pages[place]?.questions.map((question) => (
          <QuestionResult key={question.id} question={question} {...props} />
        ))}
      </div>
    </div>
  );
}
