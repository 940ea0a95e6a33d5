import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { isApiError } from "../../../api/contract/api-error.ts";
import { formatDollars } from "../../../api/contract/money.ts";
import type { User } from "../../../api/contract/schemas/accounts.ts";
import type { BetFate, DeletionPreview } from "../../../api/contract/schemas/personal-data.ts";
import { counted } from "../../../api/contract/text.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { ConfirmDialog } from "../../../widgets/ui/confirm-dialog.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";
import { forgetViewer, withReadsPaused } from "../../session/session-end.ts";
import styles from "./delete-account.module.css";
import { ExportButtons } from "./export-buttons.tsx";
import { Subsection } from "./subsection.tsx";

const consequences: Record<BetFate, { which: string; happens: string }> = {
  cancelled: { which: "of yours with no ruling", happens: "cancelled, and every stake returned" },
  staked: { which: "that you joined", happens: "your stake stays in the pot" },
  accepted: { which: "that you lost", happens: "you give up the right to dispute" },
  held: { which: "with winnings on hold", happens: "the ruling stays, and others can still dispute it" },
  disputed: { which: "in dispute", happens: "any vote of yours stays, and the others decide" },
};

function BetGroup({ fate, count, questions }: DeletionPreview["bets"][number]): ReactNode {
  return (
    <li>
      <b>
        {counted(count, "bet")} {consequences[fate].which}:
      </b>{" "}
      {consequences[fate].happens}.
      {[...new Set(questions)].map((question) => (
        <p key={question} className={styles.question} dir="auto">
          {question}
        </p>
      ))}
      {count > questions.length && <p className={styles.question}>and {count - questions.length} more</p>}
    </li>
  );
}

/** Lists the user's unfinished bets, and what deleting the account would do to each. */
function UnfinishedBets(): ReactNode {
  const api = useApi();
  const query = useQuery({ queryKey: ["sessions", "deletion"], queryFn: () => api("GET /users/me/deletion") });
  return (
    <Loaded query={query} what="your unfinished bets">
      {({ bets }) =>
        bets.length === 0 ? (
          <p className="pl-muted">You have no unfinished bets.</p>
        ) : (
          <ul className={`pl-list pl-stack pl-stack--tight ${styles.consequences}`} aria-label="Unfinished bets">
            {bets.map((group) => (
              <BetGroup key={group.fate} {...group} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

const confirmationFields = {
  password: { label: "Your password", type: "password", autoComplete: "current-password" },
  word: { label: "Type “delete” to confirm", autoComplete: "off", autoCapitalize: "none" },
};

function DeletionDialog({ user, open, onClose }: { user: User; open: boolean; onClose: () => void }): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [fieldError, setFieldError] = useState<string | null>(null);

  function refuse(message: string): void {
    setFieldError(message);
    field.current?.focus();
  }
  const isAboutPassword = (error: unknown): boolean => isApiError(error) && error.field === "password";
  const { mutate, reset, error, isPending } = useChange({
    mutationFn: (password?: string) =>
      withReadsPaused(queryClient, () => api("DELETE /users/me", { body: { password } })),
    onSuccess: () => {
      void navigate("/");
      forgetViewer(queryClient);
      notify({ tone: "success", title: "Your account has been deleted." });
    },
    onError: (failure) => isAboutPassword(failure) && refuse(failure.message),
    gcTime: 0,
  });

  function confirm(): void {
    if (user.hasPassword) mutate(typed);
    else if (/^\W*delete\W*$/i.test(typed)) mutate(undefined);
    else refuse("Type the word “delete” first.");
  }
  function close(): void {
    setTyped("");
    setFieldError(null);
    reset();
    onClose();
  }

  return (
    <ConfirmDialog
      open={open}
      title="Delete your account?"
      confirmLabel="Delete for good"
      cancelLabel="Keep it"
      danger
      busy={isPending}
      error={error && !isAboutPassword(error) ? errorMessage(error, "Failed to delete your account.") : null}
      onConfirm={confirm}
      onClose={close}
    >
      <p>
        Your profile, friends, comments, pictures and {formatDollars(user.balance)} of play money go for good. Your bets
        stay, with what you wrote in them, under the name “Former player”.
      </p>
      {user.pendingMerge === "as_account" && <p>The guest that waits to join this account is deleted with it.</p>}
      <UnfinishedBets />
      <div className="pl-stack pl-stack--tight">
        <b>Take a copy first?</b>
        <ExportButtons user={user} />
      </div>
      <TextField
        {...(user.hasPassword ? confirmationFields.password : confirmationFields.word)}
        ref={field}
        required
        value={typed}
        error={fieldError}
        onChange={({ target }) => {
          setTyped(target.value);
          setFieldError(null);
        }}
      />
    </ConfirmDialog>
  );
}

export function DeleteAccount({ user }: { user: User }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Subsection title="Leaving the table?">
      <p className="pl-muted">
        Deleting your account erases your personal data. Everyone else keeps their money and their history.
      </p>
      <div>
        <Button variant="danger" onClick={() => setIsAsking(true)}>
          Delete account
        </Button>
      </div>
      <DeletionDialog user={user} open={isAsking} onClose={() => setIsAsking(false)} />
    </Subsection>
  );
}
