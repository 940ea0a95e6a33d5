import type { ReactNode } from "react";
import type { TakeBack } from "../../api/contract/schemas/accounts.ts";
import { CheckField } from "../../widgets/ui/check-field.tsx";
import { Notice } from "../../widgets/ui/notice.tsx";
import { formatTime } from "../../widgets/ui/time-text.ts";
import { platformNames } from "./use-chat-accounts.ts";

interface TakeBackQuestionProps {
  takeBack: TakeBack;
  /** The ids of the identities that are ticked. */
  keep: string[];
  onChange: (keep: string[]) => void;
  /** What else this kind of link ends. */
  children?: ReactNode;
}

/** Says what a link to a never confirmed address ends, and asks which of the account's identities are the reader's. */
export function TakeBackQuestion({
  takeBack: { identities },
  keep,
  onChange,
  children,
}: TakeBackQuestionProps): ReactNode {
  return (
    <>
      <Notice icon="shield" title="This address was never confirmed">
        In case someone else typed it, continuing logs the account out everywhere else, and ends its API keys, webhooks
        and push notifications. Its bets and wallet stay. {children}
      </Notice>
      {identities.length > 0 && (
        <section aria-label="Linked accounts" className="pl-stack pl-stack--tight">
          <p>These can play as this account. Tick the ones that are yours, and the rest are unlinked.</p>
          {identities.map(({ id, platform, name, linkedAt }) => (
            <CheckField
              key={id}
              label={platform ? `${name} on ${platformNames[platform]}` : `Single sign-on at ${name}`}
              hint={`Linked ${formatTime(linkedAt, { dateOnly: true })}`}
              checked={keep.includes(id)}
              onChange={(isMine) => onChange(isMine ? [...keep, id] : keep.filter((other) => other !== id))}
            />
          ))}
        </section>
      )}
    </>
  );
}
