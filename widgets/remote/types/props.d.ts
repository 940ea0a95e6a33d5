// Shipped as `potluck/remote`. An outside app compiles this, so it imports nothing of Potluck's.
/// <reference path="./modules.d.ts" />

export interface CommonProps {
  /** Such as `https://bets.example.com/api`. */
  apiUrl: string;
  /** The player's bearer token, or nothing when signed out. Asked before each request, and when this prop changes. */
  getToken: () => string | null | undefined | Promise<string | null | undefined>;
  /** Called within a press. Without it, a signed-out player gets a link to Potluck. */
  onNeedsSignIn?: () => void;
  /** `auto`, the default, follows the system. */
  theme?: "auto" | "light" | "dark";
  /** Any CSS colour. It is darkened or lightened to stay readable. */
  accent?: string;
}

/** Amounts are in play dollars, and times in ISO 8601. */
export interface Bet {
  id: string;
  shareCode: string;
  shareUrl: string;
  question: string;
  stake: number;
  totalPot: number;
  deadline: string;
  participantCount: number;
  options: { id: number; text: string; voteCount: number }[];
}

export interface BetCardProps extends CommonProps {
  /** The bet's id or share code. */
  bet: string;
  compact?: boolean;
  /** Opens the confirmation on this option, counted from 0. */
  initialPick?: number;
  headingLevel?: 1 | 2 | 3;
  onJoined?: (bet: Bet) => void;
}

export interface WalletProps extends CommonProps {
  headingLevel?: 1 | 2 | 3;
  /** Without it, the bet opens on Potluck. */
  onOpenBet?: (betId: string) => void;
}

export interface CreateFormProps extends CommonProps {
  /** `full`, the default, has a preview step. `quick` creates at once. */
  variant?: "full" | "quick";
  /** A new value starts a new draft. */
  initial?: { question?: string; description?: string; options?: string[] };
  /** The id or code of the group to create in. Without it, people choose among their own groups. */
  group?: string;
  headingLevel?: 1 | 2 | 3;
  /** The form empties itself, so show the bet from here. */
  onCreated: (bet: Bet) => void;
}

export interface FriendsProps extends CommonProps {
  headingLevel?: 1 | 2 | 3;
  /** Without it, the create form opens on Potluck, and invites the friend. */
  onCreateBet?: (friend: { id: string; name: string }) => void;
}

export interface GroupProps extends CommonProps {
  /** The group's id or code. */
  group: string;
  /** One part alone. The default is both. */
  show?: "bets" | "table";
  headingLevel?: 1 | 2 | 3;
  onJoined?: (bet: Bet) => void;
}
