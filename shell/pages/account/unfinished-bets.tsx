import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { BetFate, DeletionPreview } from "../../../api/contract/schemas/personal-data.ts";
import { counted } from "../../../api/contract/text.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useApi } from "../../../widgets/host/provider.tsx";
import styles from "./unfinished-bets.module.css";

const fates: Record<BetFate, { which: string; happens: string }> = {
  cancelled: { which: "of yours with no ruling", happens: "cancelled, and every stake returned" },
  staked: { which: "that you joined", happens: "your stake stays in the pot" },
  accepted: { which: "that you lost", happens: "you give up the right to dispute" },
  held: { which: "with winnings on hold", happens: "the ruling stays, and others can still dispute it" },
  disputed: { which: "in dispute", happens: "any vote of yours stays, and the others decide" },
};

function Fate({ fate, count, questions }: DeletionPreview["bets"][number]): ReactNode {
  return (
    <li>
      <b>
        {counted(count, "bet")} {fates[fate].which}:
      </b>{" "}
      {fates[fate].happens}.
      {[...new Set(questions)].map((question) => (
        <p key={question} className={styles.question} dir="auto">
          {question}
        </p>
      ))}
      {count > questions.length && <p className={styles.question}>and {count - questions.length} more</p>}
    </li>
  );
}

/** What deleting the account would do to each of them. */
export function UnfinishedBets(): ReactNode {
  const api = useApi();
  const query = useQuery({ queryKey: ["sessions", "deletion"], queryFn: () => api("GET /users/me/deletion") });
  return (
    <Loaded query={query} what="your unfinished bets">
      {({ bets }) =>
        bets.length === 0 ? (
          <p className="pl-muted">You have no unfinished bets.</p>
        ) : (
          <ul className={`pl-list pl-stack pl-stack--tight ${styles.fates}`} aria-label="Unfinished bets">
            {bets.map((group) => (
              <Fate key={group.fate} {...group} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
