import { type ReactNode, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { limits } from "../../../api/contract/limits.ts";
import { useViewer } from "../../../widgets/data/session.ts";
import { useBack } from "../../../widgets/host/use-back.ts";
import { Button } from "../../../widgets/ui/button.tsx";
import { Icon, type IconName } from "../../../widgets/ui/icon.tsx";
import { Panel } from "../../../widgets/ui/panel.tsx";
import { Page } from "../../layout/page.tsx";
import { ifStorageAllows } from "../../session/session-storage.ts";
import styles from "./tutorial.module.css";
import { TUTORIAL_SEEN_KEY, useCompleteTutorial } from "./use-complete-tutorial.ts";

interface Step {
  icon: IconName;
  title: string;
  text: string;
  /** The two lines of speech in the step's drawing. */
  speechBubbles: readonly [string, string];
}

const steps: readonly Step[] = [
  {
    icon: "pot",
    title: "Welcome to Potluck",
    text: "Turn everyday predictions into small bets with friends. The dollars are play money, so only your pride is at stake.",
    speechBubbles: ["Bet you it rains.", "You’re on."],
  },
  {
    icon: "edit",
    title: "Create Fun Bets",
    text: `Ask a question with ${limits.minOptions} to ${limits.maxOptions} options, or for a number, a date or a score. Set a deadline and a stake of $${limits.minStakeCents / 100} to $${limits.maxStakeCents / 100}. Paste a list of games to make a pool.`,
    speechBubbles: ["Will the pizza be late?", "Yes or no, $5."],
  },
  {
    icon: "share",
    title: "Share with Friends",
    text: "Send the link or show the QR code. Friends need only a name to pick a side. If you play often, found a group: one link, one table, a whole season.",
    speechBubbles: ["Here’s the link.", "Oh, I’m in."],
  },
  {
    icon: "trend",
    title: "Track Your Bets",
    text: "Your dashboard shows picks and pots as they change. The bell tells you when there is a result, or a bet needs you.",
    speechBubbles: ["Three say yes.", "Ten minutes left!"],
  },
  {
    icon: "trophy",
    title: "Resolve and Cash Out",
    text: "The creator selects the winning option, and its backers split the pot. Winnings are held in case a loser disputes, then they are yours to play with.",
    speechBubbles: ["Told you so!", "Rematch?"],
  },
];

function Slide({ step, isShown }: { step: Step; isShown: boolean }): ReactNode {
  return (
    <div className={styles.slide} data-shown={isShown}>
      <div className={styles.scene} aria-hidden="true">
        <q>{step.speechBubbles[0]}</q>
        <span>
          <Icon name={step.icon} size={48} />
        </span>
        <q>{step.speechBubbles[1]}</q>
      </div>
      <h1>{step.title}</h1>
      <p className="pl-muted">{step.text}</p>
    </div>
  );
}

export default function TutorialPage(): ReactNode {
  const navigate = useNavigate();
  const viewer = useViewer();
  const completion = useCompleteTutorial();
  const [shown, setShown] = useState(0);
  const next = useRef<HTMLButtonElement>(null);
  const isLast = shown === steps.length - 1;
  const isBusy = viewer.isPending || completion.isPending;

  function leave(): void {
    if (viewer.data) {
      // A failure to save shows a toast, and must not keep the user on this page.
      completion.mutate(undefined, { onSettled: () => navigate("/dashboard") });
      return;
    }
    ifStorageAllows((storage) => storage.setItem(TUTORIAL_SEEN_KEY, "yes"));
    void navigate(viewer.data === null ? "/signup" : "/dashboard");
  }

  function goBack(): void {
    // Back is about to be disabled, which would drop the keyboard's focus.
    if (shown === 1) next.current?.focus();
    setShown(shown - 1);
  }
  useBack(shown, goBack);

  return (
    <Page title="Tutorial" heading={null} width="narrow">
      <Panel cloth>
        <div className={styles.slides}>
          {steps.map((step, index) => (
            <Slide key={step.title} step={step} isShown={index === shown} />
          ))}
        </div>
        <p className="pl-sr-only" role="status">
          Step {shown + 1} of {steps.length}: {steps[shown]?.title}
        </p>
        <nav className={styles.dots} aria-label="Steps">
          {steps.map(({ title }, index) => (
            <button
              key={title}
              type="button"
              aria-label={`Step ${index + 1}: ${title}`}
              aria-current={index === shown ? "step" : undefined}
              onClick={() => setShown(index)}
            />
          ))}
        </nav>
        <div className={styles.actions}>
          <Button disabled={shown === 0} onClick={goBack}>
            Back
          </Button>
          <Button
            ref={next}
            variant="primary"
            busy={isLast && isBusy}
            onClick={isLast ? leave : () => setShown(shown + 1)}
          >
            {isLast ? "Get Started" : "Next"}
          </Button>
          <Button variant="link" busy={isBusy} onClick={leave}>
            Skip Tutorial
          </Button>
        </div>
      </Panel>
    </Page>
  );
}
