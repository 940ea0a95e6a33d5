import { ReaderBetCard } from "../../../widgets/bet-card/reader-bet-card.tsx";
import { NewcomerGuide } from "../../../widgets/bet-parts/newcomer-guide.tsx";
import { Logo } from "../../../widgets/ui/logo.tsx";
import type { Bet } from "../../contract/schemas/bets.ts";
import { markupOf } from "../markup.ts";

/** What a friend who was sent a link sees while the shell loads, laid out by the shell's own style sheet. */
export const prerenderBet = (bet: Bet): string =>
  markupOf(
    <div className="prerendered">
      <div className="prerendered__header">
        <Logo />
      </div>
      <div className="prerendered__main">
        <div className="prerendered__columns">
          <div className="prerendered__column">
            <ReaderBetCard bet={bet} headingLevel={1} />
            <noscript className="pl-muted">To take part, turn JavaScript on and reload this page.</noscript>
          </div>
          <div className="prerendered__column">
            <NewcomerGuide bet={bet} />
          </div>
        </div>
      </div>
    </div>,
  );
