import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { limits } from "../../api/contract/limits.ts";
import { isBlank } from "../../api/contract/text.ts";
import type { QuestionDraft } from "../bet-draft/draft.ts";
import { localTimeZone } from "../bet-draft/local-time.ts";
import { errorMessage } from "../data/error-message.ts";
import { useViewer } from "../data/session.ts";
import { useChange } from "../data/use-change.ts";
import { useApi } from "../host/provider.tsx";
import { Button } from "../ui/button.tsx";
import { TextArea } from "../ui/field.tsx";
import { draftOfQuestion } from "./pool-draft.ts";

interface PasteBoxProps {
  text: string;
  /** The form was submitted with this text still unread. */
  isInTheWay: boolean;
  onChange: (text: string) => void;
  onRead: (questions: QuestionDraft[]) => void;
  onNeedsSignIn?: () => void;
}

/** Text that is pasted or chosen as a file is read at once. It stays in the box until all of it has been understood. */
export function PasteBox({ text, isInTheWay, onChange, onRead, onNeedsSignIn }: PasteBoxProps): ReactNode {
  const api = useApi();
  const viewer = useViewer().data;
  const chooser = useRef<HTMLInputElement>(null);
  const isPaste = useRef(false);
  const [fileError, setFileError] = useState<string>();
  const reading = useChange({
    mutationFn: (sent: string) =>
      api("POST /bets/draft/pool", { body: { text: sent, timeZone: localTimeZone(), keepPast: true } }),
  });

  function read(sent: string): void {
    if (isBlank(sent)) return;
    if (viewer === null) onNeedsSignIn?.();
    else reading.mutate(sent);
  }

  function change(changed: string, readsAtOnce: boolean): void {
    reading.reset();
    setFileError(undefined);
    onChange(changed);
    if (readsAtOnce) read(changed);
  }

  // Text that was left here before a reload or a sign-in needs no further press.
  const readWaiting = useEffectEvent(() => read(text));
  const viewerId = viewer?.id;
  useEffect(() => {
    if (viewerId) readWaiting();
  }, [viewerId]);

  // As an effect, the questions are added to the draft as it is when they arrive.
  const deliver = useEffectEvent(onRead);
  const questions = reading.data?.questions;
  useEffect(() => {
    if (questions) deliver(questions.map(draftOfQuestion));
  }, [questions]);

  const unread = isInTheWay && !reading.isPending ? "Read these lines first, or clear them." : undefined;
  return (
    <div className="pl-stack pl-stack--tight">
      <TextArea
        label="Paste your games or questions"
        hint="One to a line, or cells from a spreadsheet."
        placeholder={"Lions v Bears, sun 1pm\nBest film? A / B / C"}
        rows={6}
        dir="auto"
        wrap="off"
        readOnly={reading.isPending}
        value={text}
        error={fileError ?? (reading.error ? errorMessage(reading.error, "That could not be read.") : unread)}
        // A paste into the middle of what is being typed is not the end of it.
        onPaste={({ currentTarget: { value, selectionStart, selectionEnd } }) => {
          isPaste.current = selectionEnd - selectionStart === value.length;
        }}
        onChange={({ target }) => {
          change(target.value, isPaste.current);
          isPaste.current = false;
        }}
      />
      {isBlank(text) ? (
        <Button icon="list" onClick={() => chooser.current?.click()}>
          Choose a CSV file
        </Button>
      ) : (
        <Button variant="primary" busy={reading.isPending} onClick={() => read(text)}>
          Read these lines
        </Button>
      )}
      <input
        ref={chooser}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,text/csv,text/plain"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file && file.size > limits.poolBodyBytes)
            setFileError(`${file.name} is too large: at most ${limits.poolBodyBytes / 1024} kB.`);
          else
            file?.text().then(
              (content) => (isBlank(content) ? setFileError(`${file.name} is empty.`) : change(content, true)),
              () => setFileError(`${file.name} could not be opened.`),
            );
          target.value = "";
        }}
      />
    </div>
  );
}
