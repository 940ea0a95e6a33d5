import { describeListedBet } from "../../../api/contract/describe-bet.ts";
import { wordStake } from "../../../api/contract/describe-status.ts";
import { wordPick } from "../../../api/contract/kinds/kinds.ts";
import { formatDollars } from "../../../api/contract/money.ts";
import type { Bet, BetListItem, BetViewer } from "../../../api/contract/schemas/bets.ts";
import { counted } from "../../../api/contract/text.ts";
import type { Bot } from "../adapter.ts";
import { PLAY_MONEY } from "../messages/card.ts";
import { shorten } from "../messages/fit-text.ts";
import type { Line, Message } from "../messages/message.ts";
import { actionId, textMessage } from "../messages/message.ts";
import { pageOf } from "../messages/pick-input.ts";
import { pickRows } from "../messages/pick-rows.ts";
import { help } from "./command-list.ts";
import { type Action, aboutBet, type CommandContext, contextFor, failureMessage, type Sender } from "./context.ts";

const LISTED = 10;
const UNJOINED_LISTED = 5;
export const MAX_CHOICES = 25;

export interface Listed {
  id: string;
  question: string;
}

const stepVerbs = { challenge: "pick", picks: "pick", ruling: "resolve", vote: "ballot", result: "review" };

/** The action that the bet is waiting for this person to take, if any. */
function dueVerb(bet: BetListItem): string | undefined {
  const { nextStep } = describeListedBet(bet);
  return nextStep?.isDue ? stepVerbs[nextStep.to] : undefined;
}

export async function myBets(context: CommandContext, status: string): Promise<BetListItem[]> {
  return (await (await context.player()).api("GET /bets/my", { query: { status, final: "false", limit: 100 } })).bets;
}

async function openHere({ api, interaction: { channel } }: CommandContext) {
  const bets = channel ? (await api.service("GET /chat/bets", { query: channel })).bets : [];
  return bets.filter(({ status }) => status === "active");
}

const myUnruled =
  (isWanted: (viewer: BetViewer) => boolean) =>
  async (context: CommandContext): Promise<Listed[]> =>
    (await myBets(context, "active,pending")).filter(({ viewer }) => isWanted(viewer));

/** For each command that takes a bet: which bets it offers, and the action that follows a choice. */
export const betCommands = {
  join: { verb: "pick", list: openHere, none: "There is no open bet in this channel. Start one with /bet create." },
  resolve: {
    verb: "resolve",
    list: myUnruled(({ isRuler, canStandIn }) => isRuler || canStandIn),
    none: "None of your bets is waiting for a ruling.",
  },
  cancel: {
    verb: "cancel",
    list: myUnruled(({ isCreator, isJudge }) => isCreator || isJudge),
    none: "You have no bet that can be cancelled.",
  },
  share: {
    verb: "share",
    list: (context: CommandContext) => myBets(context, "active,pending,disputed"),
    none: "You have no running bet. Paste a bet's link after /bet share.",
  },
} satisfies Record<string, { verb: string; list(context: CommandContext): Promise<Listed[]>; none: string }>;

export const menuOf = <Item extends Listed>(
  placeholder: string,
  bets: Item[],
  verbOf: (bet: Item) => string,
  ...args: string[]
): Message["menu"] =>
  bets.length === 0
    ? undefined
    : {
        placeholder,
        choices: bets
          .slice(0, MAX_CHOICES)
          .map((bet) => ({ label: bet.question, value: actionId(verbOf(bet), bet.id, ...args) })),
      };

const andMore = (total: number, listed: number = LISTED): Line[] =>
  total > listed ? [[`…and ${total - listed} more.`]] : [];

/** Whether an open bet lacks a pick that this person could make. `own` is the bet in their own list, if it is there. */
const awaitsPick = (bet: Bet | BetListItem, own: BetListItem | undefined): boolean =>
  ((own?.viewer.pick ?? null) === null || Boolean(own?.viewer.picksMissing)) &&
  !own?.viewer.isJudge &&
  !own?.viewer.isBarred &&
  (!bet.challenge || bet.challenge.isOpenToAll || own?.viewer.isChallenged === true);

/** The person's part in a bet, or that they can still pick, to end its line. */
function pickNote(bet: Bet | BetListItem, own: BetListItem | undefined): string {
  if (own?.pool && own.viewer.pick !== null)
    return own.viewer.picksMissing > 0 ? ` · ${counted(own.viewer.picksMissing, "pick")} to make` : " · You're in";
  if (own && own.viewer.pick !== null) return ` · Your pick: ${shorten(wordPick(own, own.viewer.pick), 40)}`;
  if (own?.viewer.isJudge) return " · You judge";
  return bet.status === "active" && awaitsPick(bet, own) ? " · No pick yet" : "";
}

const openLine = (bet: Bet, own: BetListItem | undefined): Line => [
  { bold: shorten(bet.question, 120) },
  ` · ${wordStake(bet)} · closes `,
  { time: bet.pool?.next?.deadline ?? bet.deadline, relative: true },
  pickNote(bet, own),
];

const ownLine = (bet: BetListItem): Line => [
  { bold: describeListedBet(bet).chatLabel },
  ` · ${shorten(bet.question, 120)} · ${formatDollars(bet.totalPot)} pot${pickNote(bet, bet)}`,
];

async function mine(context: CommandContext): Promise<Message> {
  const { api } = await context.player();
  const [{ bets: waiting }, unfinished, here] = await Promise.all([
    api("GET /bets/my", { query: { needsMe: "true", limit: MAX_CHOICES } }),
    myBets(context, "all"),
    openHere(context),
  ]);
  const own = [...waiting, ...unfinished.filter(({ id }) => !waiting.some((bet) => bet.id === id))];
  const others = here.filter(({ id }) => !own.some((bet) => bet.id === id));
  if (own.length + others.length === 0) return textMessage("You have no bets running. Start one with /bet create.");
  const unpicked = own.filter((bet) => bet.status === "active" && !dueVerb(bet) && awaitsPick(bet, bet));
  const othersLines = others.slice(0, UNJOINED_LISTED).map((bet) => openLine(bet, undefined));
  return {
    title: "Your bets",
    lines: [
      ...own.slice(0, LISTED).map(ownLine),
      ...andMore(own.length),
      ...(others.length > 0 ? [["Also open here:"], ...othersLines, ...andMore(others.length, UNJOINED_LISTED)] : []),
    ],
    footer: PLAY_MONEY,
    menu: menuOf<Bet | BetListItem>(
      "Deal with one that needs you",
      [...own.filter(dueVerb), ...unpicked, ...others.filter((bet) => awaitsPick(bet, undefined))],
      (bet) => ("wager_amount" in bet && dueVerb(bet)) || "pick",
    ),
  };
}

async function list(context: CommandContext): Promise<Message> {
  const bets = await openHere(context);
  if (bets.length === 0) return textMessage(betCommands.join.none);
  const own = new Map((await myBets(context, "active")).map((bet) => [bet.id, bet]));
  const unpicked = bets.filter((bet) => awaitsPick(bet, own.get(bet.id)));
  const sorted = [...unpicked, ...bets.filter((bet) => !unpicked.includes(bet))];
  return {
    title: "Open bets here",
    lines: [...sorted.slice(0, LISTED).map((bet) => openLine(bet, own.get(bet.id))), ...andMore(bets.length)],
    footer: PLAY_MONEY,
    menu: menuOf("Join one", unpicked, () => "pick"),
  };
}

async function balance(context: CommandContext): Promise<Message> {
  const wallet = await (await context.player()).api("GET /wallet");
  const parts = `${formatDollars(wallet.activeBets)} in bets · ${formatDollars(wallet.heldWinnings)} held winnings`;
  return {
    title: "Your balance",
    lines: [[{ bold: formatDollars(wallet.availableBalance) }, " to spend"], [parts]],
    footer: PLAY_MONEY,
  };
}

/** What Slack's App Home shows a person: their balance, their bets and the help. */
export async function homeOf(bot: Bot, sender: Sender): Promise<Message[]> {
  const context = contextFor(bot, sender);
  return Promise.all([balance(context), mine(context), help]).catch((error: unknown) => [
    failureMessage(context, error, []),
  ]);
}

export const listActions: Record<string, Action> = {
  mine: { run: mine },
  balance: { run: balance },
  list: { run: list },
  picks: aboutBet(
    () => undefined,
    (bet, [page]) => {
      const { shown, turns } = pageOf(pickRows(bet), actionId("picks", bet.id), page);
      return { lines: shown.flatMap(({ lines }) => lines), footer: PLAY_MONEY, buttons: [turns] };
    },
  ),
};
