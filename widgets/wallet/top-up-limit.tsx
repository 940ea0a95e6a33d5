import type { ReactNode } from "react";
import { formatDollars } from "../../api/contract/money.ts";
import type { TopUpLimit } from "../../api/contract/schemas/wallet.ts";
import { Time } from "../ui/time.tsx";

/** What is left of the week's top-ups, and when there is more. */
export function TopUpsLeft({ limit: { weekly, left, moreAt } }: { limit: TopUpLimit }): ReactNode {
  if (weekly === 0) return "Adding funds is switched off on this site.";
  if (!moreAt) return `You can add up to ${formatDollars(weekly)} a week.`;
  return (
    <>
      {left > 0
        ? `You can add ${formatDollars(left)} of your weekly ${formatDollars(weekly)} now, and more`
        : `You have added your ${formatDollars(weekly)} for the week. You can add more`}{" "}
      on <Time at={moreAt} />.
    </>
  );
}
