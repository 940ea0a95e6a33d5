import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { ChatAccount } from "../../../api/contract/schemas/chat.ts";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { Loaded } from "../../../widgets/data/loaded.tsx";
import { refreshAfterChange } from "../../../widgets/data/refresh.ts";
import { losesAccountOnLogout, useViewer } from "../../../widgets/data/session.ts";
import { useChange } from "../../../widgets/data/use-change.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { ConfirmDialog } from "../../../widgets/ui/confirm-dialog.tsx";
import { Dialog } from "../../../widgets/ui/dialog.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { formatTime } from "../../../widgets/ui/time-text.ts";
import { useNow } from "../../../widgets/ui/use-now.ts";
import { KeepAccountLink } from "../../session/keep-account-prompt.tsx";
import { platformNames, useChatAccounts } from "../../session/use-chat-accounts.ts";
import { Secret, useCopy } from "./secret.tsx";
import { CredentialRow } from "./subsection.tsx";

function LinkCode(): ReactNode {
  const api = useApi();
  const copy = useCopy("Command copied.");
  const { data, error, isPending, mutate } = useChange({ mutationFn: () => api("POST /users/me/link-code") });
  const now = useNow(undefined, data?.expiresAt);
  const command = data && now < Date.parse(data.expiresAt) ? `/bet link ${data.code}` : undefined;
  const user = useViewer().data;
  const [isWarning, setIsWarning] = useState(false);

  function press(): void {
    if (command) void copy(command);
    else if (user && losesAccountOnLogout(user)) setIsWarning(true);
    else mutate();
  }

  return (
    <div className="pl-stack pl-stack--tight">
      <div className="pl-stack pl-stack--tight" aria-live="polite">
        {command && (
          <>
            <p>Send this in Discord or Slack, where Potluck’s bot is:</p>
            <Secret>{command}</Secret>
            <p className="pl-muted pl-small">
              It works once, within ten minutes. Keep it to yourself: whoever sends it can play with your wallet.
            </p>
          </>
        )}
        {data && !command && <p className="pl-muted">That code has expired.</p>}
      </div>
      {error && <Notice tone="error">{errorMessage(error, "Failed to make a code.")}</Notice>}
      <div>
        <Button icon={command ? "copy" : "chat"} busy={isPending} onClick={press}>
          {command ? "Copy command" : "Link a chat account"}
        </Button>
      </div>
      <Dialog open={isWarning} title="Keep your account first" onClose={() => setIsWarning(false)}>
        <p>
          Chat cannot sign a guest like you in to the website, and after linking, /bet web stops working. If this
          browser forgot you, you could play on only in chat.
        </p>
        <div className="pl-row pl-row--fill">
          <KeepAccountLink />
          <Button
            size="small"
            onClick={() => {
              setIsWarning(false);
              mutate();
            }}
          >
            Link anyway
          </Button>
        </div>
      </Dialog>
    </div>
  );
}

function ChatAccountRow({ account }: { account: ChatAccount }): ReactNode {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  const [isAsking, setIsAsking] = useState(false);
  const platform = platformNames[account.platform];
  const label = `${account.name} on ${platform}`;
  const unlink = useChange({
    mutationFn: () => api("DELETE /users/me/chat-accounts/{id}", { params: { id: account.id } }),
    onSuccess: () => {
      setIsAsking(false);
      notify({ tone: "success", title: `${label} is unlinked.` });
    },
    onSettled: () => refreshAfterChange(queryClient),
  });
  return (
    <CredentialRow
      name={account.name}
      detail={`${platform}, since ${formatTime(account.linkedAt, { dateOnly: true })}`}
    >
      <Button size="small" aria-label={`Unlink ${label}`} onClick={() => setIsAsking(true)}>
        Unlink
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={`Unlink from ${platform}?`}
        confirmLabel="Unlink"
        danger
        busy={unlink.isPending}
        error={unlink.error && errorMessage(unlink.error, "Failed to unlink that account.")}
        onConfirm={() => unlink.mutate()}
        onClose={() => {
          setIsAsking(false);
          unlink.reset();
        }}
      >
        <p>Your money and bets stay here. If {label} plays again, that starts a new account.</p>
      </ConfirmDialog>
    </CredentialRow>
  );
}

export function ChatAccounts(): ReactNode {
  return (
    <Loaded query={useChatAccounts()} what="your chat accounts">
      {(accounts) => (
        <>
          {accounts.length > 0 ? (
            <ul className="pl-list pl-stack" aria-label="Chat accounts">
              {accounts.map((account) => (
                <ChatAccountRow key={account.id} account={account} />
              ))}
            </ul>
          ) : (
            <p className="pl-muted">Play in Discord or Slack too? Link that account, and have one wallet everywhere.</p>
          )}
          {/* A new account in the list means that the code on show is spent. */}
          <LinkCode key={accounts.length} />
        </>
      )}
    </Loaded>
  );
}
