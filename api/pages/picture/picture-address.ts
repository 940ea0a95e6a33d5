import type { Bet } from "../../contract/schemas/bets.ts";

export const PICTURE = { width: 1200, height: 630 } as const;

/** Changes whenever the bet does. It includes the status because a deadline passes without a new version. */
export const revisionOf = (bet: Bet): string => `${bet.version}-${bet.status}`;

/** The server ignores the query. It is there for apps that keep a picture by its address for good. */
export const pictureUrl = (bet: Bet): string => `${bet.shareUrl}/card.png?v=${revisionOf(bet)}`;
