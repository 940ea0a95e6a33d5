import { formatDollars } from "../../../api/contract/money.ts";
import type { BetListItem } from "../../../api/contract/schemas/bets.ts";
import { PLAY_MONEY } from "../messages/card.ts";
import type { Line, Message } from "../messages/message.ts";
import { shorten } from "../messages/shorten.ts";
import { type Action, actionId, say, type Turn } from "../turn.ts";

const LISTED = 10;
export const MAX_CHOICES = 25;

export interface Listed {
  id: string;
  question: string;
}

/** What the bet is waiting for from this person, as words and as the action that gives it. */
function needOf({ status, viewer }: BetListItem): { words: string; verb: string } | undefined {
  if (status === "pending" && viewer.isCreator) return { words: "Needs your ruling", verb: "resolve" };
  if (viewer.voteNeeded) return { words: "Needs your vote", verb: "ballot" };
  return viewer.canAccept ? { words: "Accept or dispute", verb: "review" } : undefined;
}

async function myBets(turn: Turn, status: string): Promise<BetListItem[]> {
  return (await (await turn.player()).api("GET /bets/my", { query: { status, final: "false", limit: 100 } })).bets;
}

async function openHere({ api, interaction: { channel } }: Turn) {
  const bets = channel ? (await api.service("GET /chat/bets", { query: channel })).bets : [];
  return bets.filter(({ status }) => status === "active");
}

const myUnruled = async (turn: Turn): Promise<Listed[]> =>
  (await myBets(turn, "active,pending")).filter(({ viewer }) => viewer.isCreator);

/** For each command that takes a bet: which bets it offers, and the action that follows a choice. */
export const choosers = {
  join: { verb: "pick", list: openHere, none: "There is no open bet in this channel. Start one with /bet create." },
  resolve: { verb: "resolve", list: myUnruled, none: "None of your bets is waiting for a ruling." },
  cancel: { verb: "cancel", list: myUnruled, none: "You have no bet that can be cancelled." },
  share: {
    verb: "share",
    list: (turn: Turn) => myBets(turn, "active,pending,disputed"),
    none: "You have no running bet. Paste a bet's link after /bet share.",
  },
} satisfies Record<string, { verb: string; list(turn: Turn): Promise<Listed[]>; none: string }>;

export const menuOf = <Item extends Listed>(
  placeholder: string,
  bets: Item[],
  verbOf: (bet: Item) => string,
): Message["menu"] =>
  bets.length === 0
    ? undefined
    : {
        placeholder,
        choices: bets
          .slice(0, MAX_CHOICES)
          .map((bet) => ({ label: bet.question, value: actionId(verbOf(bet), bet.id) })),
      };

const andMore = (total: number): Line[] => (total > LISTED ? [[`…and ${total - LISTED} more.`]] : []);

export async function mine(turn: Turn): Promise<Message> {
  const unfinished = await myBets(turn, "all");
  if (unfinished.length === 0) return say("You have no bets running. Start one with /bet create.");
  const needy = unfinished.filter(needOf);
  const states = {
    active: "Open",
    pending: "Waiting for a ruling",
    disputed: "Under vote",
    resolved: "Winnings held",
    cancelled: "",
  };
  const lineOf = (bet: BetListItem): Line => [
    { bold: needOf(bet)?.words ?? states[bet.status] },
    ` · ${shorten(bet.question, 120)} · ${formatDollars(bet.totalPot)} pot`,
  ];
  return {
    title: "Your bets",
    lines: [
      ...[...needy, ...unfinished.filter((bet) => !needOf(bet))].slice(0, LISTED).map(lineOf),
      ...andMore(unfinished.length),
    ],
    footer: PLAY_MONEY,
    menu: menuOf("Deal with one that needs you", needy, (bet) => needOf(bet)?.verb ?? ""),
  };
}

export async function balance(turn: Turn): Promise<Message> {
  const wallet = await (await turn.player()).api("GET /wallet");
  const parts = `${formatDollars(wallet.activeBets)} in bets · ${formatDollars(wallet.heldWinnings)} held winnings`;
  return {
    title: "Your balance",
    lines: [[{ bold: formatDollars(wallet.availableBalance) }, " to spend"], [parts]],
    footer: PLAY_MONEY,
  };
}

export const listActions: Record<string, Action> = {
  mine: { run: mine },
  balance: { run: balance },
  list: {
    async run(turn) {
      const bets = await openHere(turn);
      if (bets.length === 0) return say(choosers.join.none);
      const lines = bets
        .slice(0, LISTED)
        .map(
          (bet): Line => [
            { bold: shorten(bet.question, 120) },
            ` · ${formatDollars(bet.stake)} · closes `,
            { time: bet.deadline, relative: true },
          ],
        );
      return {
        title: "Open bets here",
        lines: [...lines, ...andMore(bets.length)],
        footer: PLAY_MONEY,
        menu: menuOf("Join one", bets, () => "pick"),
      };
    },
  },
  leaderboard: {
    async run({ api, interaction }) {
      const { platform, spaceId } = await interaction.person();
      const { standings } = await api.service("GET /chat/standings", { query: { platform, spaceId } });
      if (standings.length === 0) return say("No bet has been decided here yet.");
      const lines = standings.map(
        ({ rank, name, netWinnings, wins, losses }): Line => [
          `${["🥇", "🥈", "🥉"][rank - 1] ?? `#${rank}`} `,
          { bold: shorten(name, 40) },
          ` ${netWinnings > 0 ? "+" : ""}${formatDollars(netWinnings)} (${wins} won, ${losses} lost)`,
        ],
      );
      return { title: "Standings", lines, footer: PLAY_MONEY };
    },
  },
};
