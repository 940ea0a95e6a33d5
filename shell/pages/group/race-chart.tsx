import type { ReactNode } from "react";
import { formatDollars } from "../../../api/contract/money.ts";
import type { GroupHighlights } from "../../../api/contract/schemas/groups.ts";
import { Money } from "../../../widgets/ui/money.tsx";
import { Time } from "../../../widgets/ui/time.tsx";
import styles from "./race-chart.module.css";

/** Net winnings after each result, from zero. Each line has its own dashes, so that colour is not needed to tell them apart. */
export function RaceChart({ race: { times, lines } }: Pick<GroupHighlights, "race">): ReactNode {
  const amounts = lines.flatMap(({ netWinnings }) => netWinnings);
  const [low, high] = [Math.min(0, ...amounts), Math.max(0, ...amounts)];
  const yOf = (dollars: number): number => (100 * (high - dollars)) / (high - low || 1);
  const pointsOf = (netWinnings: number[]): string =>
    [0, ...netWinnings].map((dollars, step) => `${(100 * step) / times.length},${yOf(dollars)}`).join(" ");
  const summaries = lines.map(({ person, netWinnings }) => {
    const [now, most, least] = [netWinnings.at(-1) ?? 0, Math.max(0, ...netWinnings), Math.min(0, ...netWinnings)].map(
      (dollars) => formatDollars(dollars),
    );
    return `${person.name} ranged from ${least} to ${most}, and ends on ${now}.`;
  });
  const [first, last] = [times[0], times.at(-1)];
  return (
    <figure className={styles.race}>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`Net winnings over the season. ${summaries.join(" ")}`}
      >
        <path className={styles.zero} d={`M0 ${yOf(0)}H100`} />
        {lines.map(({ person, netWinnings }, place) => (
          <polyline key={person.id} data-place={place} points={pointsOf(netWinnings)} />
        ))}
      </svg>
      <div className={styles.scale} aria-hidden="true">
        <Money dollars={high} />
        <Money dollars={low} />
      </div>
      <div className={styles.dates} aria-hidden="true">
        {first && <Time at={first} dateOnly />}
        {last && <Time at={last} dateOnly />}
      </div>
      <figcaption className={styles.legend}>
        {lines.map(({ person }, place) => (
          <span key={person.id}>
            <svg width="24" height="6" aria-hidden="true">
              <polyline data-place={place} points="1,3 23,3" />
            </svg>{" "}
            <bdi>{person.name}</bdi>{" "}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
