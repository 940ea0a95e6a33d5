import type { ReactNode } from "react";
import { useBetStats } from "../../../widgets/data/bets.ts";
import { useViewer } from "../../../widgets/data/session.ts";
import { NewBetForm } from "../../bets/new-bet-form.tsx";
import { Columns, Page } from "../../layout/page.tsx";
import { useIsWide } from "../../layout/use-is-wide.ts";
import { KeepAccountPrompt } from "../../session/keep-account-prompt.tsx";
import { TutorialOffer } from "../tutorial/tutorial-offer.tsx";
import { BetTabs } from "./bet-tabs.tsx";
import { Figures } from "./figures.tsx";
import { SuggestedBets, SuggestedBetsLink } from "./suggested-bets.tsx";
import { YourTurn } from "./your-turn.tsx";

export default function DashboardPage(): ReactNode {
  const firstName = useViewer().data?.display_name.split(" ")[0];
  const isWide = useIsWide();
  const hasNoBets = useBetStats().data?.counts.all === 0;
  const prompts = (
    <>
      <KeepAccountPrompt />
      <TutorialOffer />
    </>
  );
  // A phone's first screen has room for a bet or for the prompts, but not for both.
  const showsPromptsFirst = isWide || hasNoBets;
  const mine = (
    <>
      <YourTurn />
      {!isWide && <NewBetForm variant="quick" folded />}
      {showsPromptsFirst && prompts}
      <BetTabs />
      {!showsPromptsFirst && prompts}
    </>
  );
  const others = (
    <>
      {isWide && <NewBetForm variant="quick" />}
      <SuggestedBets />
    </>
  );
  return (
    <Page title="Dashboard" heading={firstName && `Hi, ${firstName}`} action={<SuggestedBetsLink />}>
      {isWide ? (
        <Columns side={others}>
          {mine}
          <Figures />
        </Columns>
      ) : (
        <>
          {mine}
          {others}
          <Figures />
        </>
      )}
    </Page>
  );
}
