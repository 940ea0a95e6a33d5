import type { Page } from "@playwright/test";
import { limits } from "../../api/contract/limits.ts";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import type { Player } from "../support/player.ts";

/** The widest letter, with nowhere to break. */
export const longest = (length: number, start = "") => start.padEnd(length, "W");
export const prose = longest(limits.proseLength);

export interface Screen {
  /** The member has made and joined both bets, and won the ruled one. */
  as: "visitor" | "guest" | "member";
  /** Settings for a server of the screen's own. It has no accounts or bets, so this is for a visitor. */
  env?: Record<string, string>;
  url?: (given: { open: Bet; ruled: Bet; member: Player; rival: Player }) => string | Promise<string>;
  /** Text that shows once the screen is complete. */
  shows: string;
  /** Leads to further states of the screen, each of which is checked too. */
  steps?: ((page: Page) => Promise<void>)[];
}

/** By route. A second state of one route adds a word after a space: `/bet/:id disputed`. */
export type Screens = Record<string, Screen>;
