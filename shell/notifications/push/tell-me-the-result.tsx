import type { ReactNode } from "react";
import { errorMessage } from "../../../widgets/data/error-message.ts";
import { useViewer } from "../../../widgets/data/session.ts";
import { useSite } from "../../../widgets/data/site.ts";
import { useNotify } from "../../../widgets/host/provider.tsx";
import { Button } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { pushObstacle, SUBSCRIBING_FAILED, usePush } from "./use-push.ts";

/** Offers push to a player who waits for a result. Where that cannot work, a press offers mail or says what to do. */
export default function TellMeTheResult(): ReactNode {
  const notify = useNotify();
  const { isOn, change } = usePush();
  const email = useViewer().data?.email;
  const sendsMail = useSite().data?.sendsMail;
  const obstacle = pushObstacle();
  const isMailedInstead = obstacle && sendsMail && email && change.isIdle;
  if (isOn !== false || sendsMail === undefined || isMailedInstead) return null;

  const onSuccess = (isNowOn: boolean): void => {
    if (isNowOn) notify({ tone: "success", title: "This device will be told the result" });
  };
  const hasFailed = change.isError || change.data === false;
  return (
    <section className="pl-stack pl-stack--tight" aria-label="Hearing the result" aria-live="polite">
      <Button icon="bell" block busy={change.isPending} onClick={() => change.mutate(true, { onSuccess })}>
        Tell me the result
      </Button>
      {hasFailed && (
        <Notice>
          {change.error
            ? errorMessage(change.error, SUBSCRIBING_FAILED)
            : (obstacle ?? "Press again, and allow notifications when the browser asks.")}{" "}
          {sendsMail && email ? `The result also goes to ${email}.` : "The result will also be on this page."}
        </Notice>
      )}
    </section>
  );
}
