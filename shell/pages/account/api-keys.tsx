import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { ApiKey } from "../../../api/contract/schemas/accounts.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { refreshAfterChange } from "../../../widgets/data/refresh.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { ConfirmDialog } from "../../../widgets/ui/confirm-dialog.tsx";
import { TextField } from "../../../widgets/ui/field.tsx";
import { formatTime } from "../../../widgets/ui/time-text.ts";
import { ShownOnce } from "./secret.tsx";
import { CredentialRow } from "./subsection.tsx";

function NewApiKey(): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const [name, setName] = useState("");
  const { data, mutate, reset, error, isPending } = useChange({
    mutationFn: () => api("POST /users/me/api-keys", { body: { name } }),
    onSuccess: () => setName(""),
    onSettled: () => void refreshAfterChange(queryClient),
    // The token is forgotten as soon as its dialog closes.
    gcTime: 0,
  });
  return (
    <>
      <form
        className="pl-stack pl-stack--tight"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!isPending) mutate();
        }}
      >
        <TextField
          label="What is the key for?"
          placeholder="Weather bot"
          autoComplete="off"
          required
          value={name}
          error={error && errorMessage(error, "Failed to make a key.")}
          onChange={({ target }) => {
            setName(target.value);
            if (error) reset();
          }}
        />
        <div>
          <Button type="submit" icon="plus" busy={isPending}>
            Make a key
          </Button>
        </div>
      </form>
      <ShownOnce what="key" text={data?.token} onClose={reset}>
        Keep it to yourself: whoever has it can bet and rule as you. A script sends it as{" "}
        <code>Authorization: Bearer KEY</code>.
      </ShownOnce>
    </>
  );
}

function KeyRow({ id, name, lastUsedAt, expiresAt }: ApiKey): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const [isAsking, setIsAsking] = useState(false);
  const { mutate, reset, error, isPending } = useChange({
    mutationFn: () => api("DELETE /users/me/api-keys/{id}", { params: { id } }),
    onSuccess: () => notify({ tone: "success", title: `${name} is revoked.` }),
    onSettled: () => refreshAfterChange(queryClient),
  });
  const use = lastUsedAt ? `Last used ${formatTime(lastUsedAt)}` : "Never used";
  return (
    <CredentialRow name={name} detail={`${use}. Ends ${formatTime(expiresAt, { dateOnly: true })} if idle.`}>
      <Button size="small" aria-label={`Revoke ${name}`} onClick={() => setIsAsking(true)}>
        Revoke
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Revoke this key?"
        confirmLabel="Revoke"
        danger
        busy={isPending}
        error={error && errorMessage(error, "Failed to revoke that key.")}
        onConfirm={() => mutate()}
        onClose={() => {
          setIsAsking(false);
          reset();
        }}
      >
        <p>Whatever uses “{name}” stops working at once.</p>
      </ConfirmDialog>
    </CredentialRow>
  );
}

export function ApiKeys(): ReactNode {
  const api = useApi();
  const query = useQuery({ queryKey: ["sessions", "api-keys"], queryFn: () => api("GET /users/me/api-keys") });
  return (
    <>
      <p className="pl-muted">
        A key lets a script of yours play as you, through the <a href="/api/docs">API</a>. It ends after 90 days without
        use, or when you change your password or sign out everywhere.
      </p>
      <Loaded query={query} what="your API keys">
        {({ keys }) =>
          keys.length > 0 && (
            <ul className="pl-list pl-stack" aria-label="API keys">
              {keys.map((key) => (
                <KeyRow key={key.id} {...key} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <NewApiKey />
    </>
  );
}
