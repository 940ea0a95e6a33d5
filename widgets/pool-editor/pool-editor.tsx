import { type ReactNode, useState } from "react";
import { limits } from "../../api/contract/limits.ts";
import type { NewQuestionBody } from "../../api/contract/schemas/pools.ts";
import { counted, isBlank, optionKey } from "../../api/contract/text.ts";
import type { PoolDraft, QuestionDraft } from "../bet-draft/draft.ts";
import { deadlinePresets, LATEST_TIME } from "../bet-draft/local-time.ts";
import { Button } from "../ui/button.tsx";
import { CheckField } from "../ui/check-field.tsx";
import { Chips } from "../ui/chips.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";
import { Pager } from "../ui/pager.tsx";
import { useFollowFocus } from "../ui/use-follow-focus.ts";
import { PasteBox } from "./paste-box.tsx";
import { blankQuestion, firstProblem, isPast, nameOf, questionsToSend } from "./pool-draft.ts";
import "./pool-editor.css";
import { QuestionRow } from "./question-row.tsx";

const PAGE_SIZE = 10;

interface PoolEditorProps {
  draft: PoolDraft;
  now: number;
  busy: boolean;
  /** How many questions there is room for. */
  room?: number;
  onChange: (changes: Partial<PoolDraft>) => void;
  onNeedsSignIn?: () => void;
  /** Called only when every question is in order. */
  onSubmit: (questions: NewQuestionBody[]) => void;
  /** The rest of the form, with its submit button. */
  children: ReactNode;
}

const gameChips = [
  { label: "Pick winners", value: false },
  { label: "Predict scores", value: true },
];

function GameSwitch({ draft, onChange }: Pick<PoolEditorProps, "draft" | "onChange">): ReactNode {
  return (
    <div className="pl-field">
      <Chips
        label="What players do"
        chips={gameChips}
        value={draft.asksScores}
        onPick={(asksScores) => onChange({ asksScores })}
      />
      {draft.asksScores ? (
        <p className="pl-field__hint">3 points for the exact score, 2 for the right margin, 1 for the right winner.</p>
      ) : (
        <CheckField
          label="With draws"
          hint="Players can pick a draw too."
          checked={draft.allowsDraws}
          onChange={(allowsDraws) => onChange({ allowsDraws })}
        />
      )}
    </div>
  );
}

function SharedDeadline({ count, now, onSet }: { count: number; now: number; onSet: (at: string) => void }): ReactNode {
  const [typed, setTyped] = useState("");
  return (
    <div className="pl-stack pl-stack--tight">
      <TextField
        label={`Deadline for the ${count === 1 ? "question" : `${count} questions`} without one`}
        type="datetime-local"
        max={LATEST_TIME}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {typed ? (
        <Button onClick={() => onSet(typed)}>Use this deadline</Button>
      ) : (
        <Chips label="Quick times" chips={deadlinePresets(now)} onPick={onSet} />
      )}
    </div>
  );
}

/** A form that reads pasted text as questions, and shows them back to be corrected, a page at a time. */
export function PoolEditor(props: PoolEditorProps): ReactNode {
  const { draft, now, busy, room = limits.poolQuestions, onChange } = props;
  const { questions } = draft;
  const [wantedPage, setPage] = useState(1);
  const [search, setSearch] = useState("");
  const [open, setOpen] = useState<number>();
  const [isPasting, setPasting] = useState(false);
  const [wasSubmitted, setSubmitted] = useState(false);
  const [removal, setRemoval] = useState<{ before: QuestionDraft[]; text: string }>();
  const focus = useFollowFocus<HTMLDivElement>();

  const isLong = questions.length > PAGE_SIZE;
  const found = [...questions.entries()].filter(
    ([place, row]) =>
      !isLong || !search || place === open || optionKey(`${nameOf(row)} ${row.round}`).includes(optionKey(search)),
  );
  const totalPages = Math.ceil(found.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(wantedPage, totalPages));
  const past = questions.filter((row) => isPast(row, now)).length;
  const undated = questions.filter(({ deadline }, place) => !deadline && place !== open).length;
  const hasUnread = !isBlank(draft.pasted);
  const excess = questions.length - room;

  function setQuestions(changed: QuestionDraft[], others?: Partial<PoolDraft>): void {
    setRemoval(undefined);
    onChange({ questions: changed, ...others });
  }

  function goTo(place: number): void {
    setSearch("");
    setPage(Math.floor(place / PAGE_SIZE) + 1);
    setOpen(place);
    focus.follow();
  }

  function remove(kept: QuestionDraft[], what: string): void {
    setQuestions(kept);
    setRemoval({ before: questions, text: `Removed ${what}.` });
    setOpen(undefined);
    focus.follow();
  }

  function submit(): void {
    setSubmitted(true);
    const faulty = questions.findIndex((row) => firstProblem(row, draft, Date.now()));
    if (hasUnread || excess > 0) focus.follow();
    else if (faulty >= 0) goTo(faulty);
    else if (questions.length > 0) props.onSubmit(questionsToSend(draft));
  }

  return (
    <form
      className="pl-stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) submit();
      }}
    >
      <div className="pl-stack pl-pool-editor" ref={focus.ref} tabIndex={-1}>
        {questions.some(({ kind }) => kind === "score") && <GameSwitch draft={draft} onChange={onChange} />}
        {past > 0 && (
          <Notice
            tone="warning"
            title={`${counted(past, "question")} ${past === 1 ? "is" : "are"} already in the past`}
            action={
              <Button
                size="small"
                onClick={() =>
                  remove(
                    questions.filter((row) => !isPast(row, now)),
                    counted(past, "past question"),
                  )
                }
              >
                Drop {past === 1 ? "it" : "them"}
              </Button>
            }
          >
            Nobody could pick on {past === 1 ? "it" : "them"}.
          </Notice>
        )}
        {excess > 0 && (
          <Notice tone="error" title={`Remove ${counted(excess, "question")}`}>
            A pool can have at most {limits.poolQuestions} in all.
          </Notice>
        )}
        {undated > 0 && (
          <SharedDeadline
            count={undated}
            now={now}
            onSet={(at) => setQuestions(questions.map((row) => ({ ...row, deadline: row.deadline || at })))}
          />
        )}
        {isLong && (
          <TextField
            label={`Find among ${questions.length} questions`}
            type="search"
            placeholder="A team, a word or a round"
            value={search}
            hint={found.length === 0 && "No question has that in it."}
            onChange={({ target }) => {
              setSearch(target.value);
              setPage(1);
              setOpen(undefined);
            }}
          />
        )}
        {found.length > 0 && (
          <ol className="pl-list pl-pool-editor__rows" aria-label="Questions">
            {found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(([place, row]) => (
              <QuestionRow
                key={place}
                number={place + 1}
                row={row}
                rules={draft}
                now={now}
                isOpen={place === open}
                showsErrors={wasSubmitted}
                onToggle={() => setOpen(place === open ? undefined : place)}
                onChange={(changes) => setQuestions(questions.with(place, { ...row, ...changes }))}
                onRemove={() => remove(questions.toSpliced(place, 1), `“${nameOf(row)}”`)}
              />
            ))}
          </ol>
        )}
        <Pager
          label="Pages of questions"
          ends={["Previous", "Next"]}
          page={page}
          totalPages={totalPages}
          onChange={setPage}
        />
        {removal && (
          <p className="pl-row pl-row--spread pl-small" role="status">
            <bdi>{removal.text}</bdi>
            <Button
              variant="link"
              icon="undo"
              data-focus-first
              onClick={() => {
                setQuestions(removal.before);
                focus.follow();
              }}
            >
              Undo
            </Button>
          </p>
        )}
        {(questions.length === 0 || isPasting || hasUnread) && (
          <PasteBox
            text={draft.pasted}
            isInTheWay={wasSubmitted && hasUnread}
            onChange={(pasted) => {
              setPasting(true);
              onChange({ pasted });
            }}
            onNeedsSignIn={props.onNeedsSignIn}
            onRead={(read) => {
              setQuestions([...questions, ...read], { pasted: "" });
              setPasting(false);
              setSubmitted(false);
              setSearch("");
              setPage(Math.floor(questions.length / PAGE_SIZE) + 1);
              focus.follow();
            }}
          />
        )}
        <div className="pl-row pl-row--spread">
          <Button
            variant="link"
            icon="plus"
            onClick={() => {
              setQuestions([...questions, blankQuestion(questions.at(-1))]);
              setPasting(false);
              setSubmitted(false);
              goTo(questions.length);
            }}
          >
            Add one by hand
          </Button>
          {questions.length > 0 && !isPasting && !hasUnread && (
            <Button variant="link" onClick={() => setPasting(true)}>
              Paste more
            </Button>
          )}
          {questions.length > 1 && (
            <Button variant="link" onClick={() => remove([], counted(questions.length, "question"))}>
              Remove all
            </Button>
          )}
        </div>
      </div>
      {props.children}
    </form>
  );
}
