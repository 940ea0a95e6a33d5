import { type ReactNode, useState } from "react";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { usePoolQuestions } from "../../../widgets/data/pools.ts";
import { Select } from "../../../widgets/ui/field.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import { useLaterDate } from "../tools/later-date.tsx";
import { Tool } from "../tools/tool.tsx";

export function PostponeQuestion({ bet }: { bet: Bet }): ReactNode {
  const questions = usePoolQuestions(bet).data ?? [];
  const open = questions.filter(({ locked }) => !locked);
  const [chosenId, setChosenId] = useState<number>();
  // The choice holds still, so that a question that locks meanwhile does not pass its new date to the next.
  if (chosenId === undefined && open[0]) setChosenId(open[0].id);
  const question = questions[chosenId ?? -1];
  const date = useLaterDate("New deadline", question?.deadline ?? bet.deadline);
  if (!question) return null;
  return (
    <Tool
      bet={bet}
      label="Postpone a question"
      icon="calendar"
      title="Postpone a question"
      confirmLabel="Move the deadline"
      check={date.check}
      send={async (api, { params }) => {
        await api("PATCH /bets/{id}/questions/{n}", {
          params: { ...params, n: String(question.id) },
          body: { deadline: date.iso() },
        });
        return { bet: await api("GET /bets/{id}", { params }) };
      }}
      success="The deadline has moved, and the players are told."
      failure="Failed to move the deadline"
      onDone={date.clear}
    >
      <Select
        label="Question"
        hint={
          <>
            It locks <Time at={question.deadline} />. One that has locked cannot move.
          </>
        }
        value={question.id}
        onChange={({ target }) => setChosenId(Number(target.value))}
      >
        {questions
          .filter((each) => !each.locked || each === question)
          .map((each) => (
            <option key={each.id} value={each.id}>
              {each.id + 1}. {each.question}
            </option>
          ))}
      </Select>
      {bet.hidden && bet.viewer?.isCreator && (
        <Notice tone="warning">To keep it fair, you will no longer be able to make or change a pick on it.</Notice>
      )}
      {date.fields}
    </Tool>
  );
}
