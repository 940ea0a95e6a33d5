import { type ReactNode, useEffect, useRef, useState } from "react";
import { isApiError } from "../../api/contract/api-error.ts";
import type { InviteLink } from "../../api/contract/schemas/friends.ts";
import { errorMessage } from "../data/error-message.ts";
import { useChange } from "../data/use-change.ts";
import { useApi } from "../host/provider.tsx";
import { Button, buttonClass } from "../ui/button.tsx";
import { copyText } from "../ui/copy-text.ts";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/field.tsx";
import { Notice } from "../ui/notice.tsx";

function InviteLinkView({ link, onBack }: { link: InviteLink; onBack: () => void }): ReactNode {
  const intro = useRef<HTMLParagraphElement>(null);
  // The outcome is shown in the dialog, because a toast would be hidden behind it.
  const [copyOutcome, setCopyOutcome] = useState("");
  useEffect(() => intro.current?.focus(), []);

  async function copy(): Promise<void> {
    setCopyOutcome((await copyText(link.url)) ? "Link copied to clipboard!" : "Failed to copy link");
  }

  return (
    <div className="pl-stack">
      <p ref={intro} tabIndex={-1}>
        Your invitation is ready. Choose how to send it
        {link.sendTo && <b className="pl-money"> to {link.sendTo}</b>}.
      </p>
      <div className="pl-row pl-row--fill">
        <a className={buttonClass({ variant: "primary" })} href={link.smsUrl}>
          Text Message
        </a>
        <a className={buttonClass({ variant: "primary" })} href={link.whatsAppUrl} target="_blank" rel="noreferrer">
          WhatsApp
        </a>
      </div>
      <div className="pl-friends__field-row">
        <TextField
          label="Invitation link"
          hideLabel
          readOnly
          value={link.url}
          onFocus={({ target }) => target.select()}
        />
        <Button icon="copy" onClick={copy}>
          Copy
        </Button>
      </div>
      <p className="pl-muted pl-small" role="status">
        {copyOutcome || "The link works once: the first person to accept it becomes your friend."}
      </p>
      <Button variant="link" onClick={onBack}>
        {link.sendTo ? "Use another number" : "Invite someone else"}
      </Button>
    </div>
  );
}

const browserRegion = (): string | undefined => new Intl.Locale(navigator.language).maximize().region;

function InviteForm({ onClose }: { onClose: () => void }): ReactNode {
  const api = useApi();
  const [phone, setPhone] = useState("");
  const link = useChange({
    mutationFn: (number?: string) => api("POST /friends/links", { body: { phone: number, region: browserRegion() } }),
  });
  if (link.data) return <InviteLinkView link={link.data} onBack={link.reset} />;

  const message = link.error && errorMessage(link.error, "Failed to make the invitation");
  const isAboutPhone = isApiError(link.error) && link.error.field === "phone";
  return (
    <form
      className="pl-stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!link.isPending) link.mutate(phone);
      }}
    >
      <p>Friends will be automatically added when they sign up through your invitation.</p>
      <TextField
        type="tel"
        label="Phone number"
        placeholder="(415) 555-0100"
        hint="You send it from your own SMS or WhatsApp. Potluck does not keep the number."
        autoComplete="off"
        required
        value={phone}
        error={isAboutPhone ? message : null}
        onChange={({ target }) => setPhone(target.value)}
      />
      {message && !isAboutPhone && <Notice tone="error">{message}</Notice>}
      <div className="pl-row pl-row--fill">
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" busy={link.isPending}>
          Send Invitation
        </Button>
      </div>
      <Button variant="link" onClick={() => link.mutate(undefined)}>
        Get a link without a number
      </Button>
    </form>
  );
}

export function InviteFriends({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  return (
    <Dialog open={open} title="Invite Friends" onClose={onClose}>
      <InviteForm onClose={onClose} />
    </Dialog>
  );
}
