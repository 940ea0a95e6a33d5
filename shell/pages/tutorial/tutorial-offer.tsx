import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { useViewer } from "../../../widgets/data/session.ts";
import { Button, buttonClass } from "../../../widgets/ui/button.tsx";
import { Notice } from "../../../widgets/ui/notice.tsx";
import { ifStorageAllows } from "../../session/session-storage.ts";
import { TUTORIAL_SEEN_KEY, useCompleteTutorial } from "./use-complete-tutorial.ts";

/** Shown until the tutorial is finished or skipped. */
export function TutorialOffer(): ReactNode {
  const user = useViewer().data;
  const { mutate: complete, isPending } = useCompleteTutorial();
  const [wasSeenAsVisitor] = useState(() => ifStorageAllows((storage) => storage.getItem(TUTORIAL_SEEN_KEY)));
  const isDue = user?.tutorial_completed === false;
  useEffect(() => {
    ifStorageAllows((storage) => storage.removeItem(TUTORIAL_SEEN_KEY));
    if (isDue && wasSeenAsVisitor) complete();
  }, [isDue, wasSeenAsVisitor, complete]);

  if (!isDue || wasSeenAsVisitor) return null;
  const actions = (
    <>
      <Link to="/tutorial" className={buttonClass({ size: "small" })}>
        Take the Tutorial
      </Link>
      <Button variant="quiet" size="small" busy={isPending} onClick={() => complete()}>
        Skip
      </Button>
    </>
  );
  return <Notice icon="sparkle" title="New at the table? Learn the game in five short steps." action={actions} />;
}
