import type { Parsed } from "../../../api/contract/endpoints.ts";
import { limits } from "../../../api/contract/limits.ts";
import { CHAT_STANDINGS_ROWS, type Channel, type ChannelGroup } from "../../../api/contract/schemas/chat.ts";
import { PLAY_MONEY } from "../messages/card.ts";
import { shorten } from "../messages/fit-text.ts";
import { actionId, type Form, type Line, type Message, textMessage } from "../messages/message.ts";
import { tableLines, winningsLine } from "../messages/tables.ts";
import { PlatformRefusal, refusalOf } from "../platform.ts";
import { type Action, type CommandContext, groupHere, interactionDigest, keep, loadKept } from "./context.ts";
import { MAX_CHOICES } from "./lists.ts";

/* A channel's group: tying and untying it, and its table. */

const WHAT_TYING_DOES =
  "Bets made here are the group's, its bets made elsewhere are posted here, and a press on any of them makes you a member.";

const effectsOf = ({ isPublic }: ChannelGroup): Line[] => [
  [WHAT_TYING_DOES],
  ...(isPublic ? [["The group is public, so anyone can see its members' names in its table."]] : []),
];

const inChannel = (
  run: (
    context: CommandContext,
    channel: Channel,
    args: string[],
    values: Record<string, string>,
  ) => Promise<Message | Form>,
): Action => ({
  async run(context, args, values) {
    const { channel } = context.interaction;
    return channel
      ? run(context, channel, args, values)
      : textMessage("A group needs a channel. Use this command where your friends are.");
  },
});

async function offerGroups(context: CommandContext, typed: string): Promise<Message> {
  const { groups } = await (await context.player()).api("GET /groups");
  const organised = groups.filter(({ role }) => role === "organiser");
  const name = shorten(typed, limits.nameLength);
  const named = organised.find((group) => group.name.toLowerCase() === name.toLowerCase());
  const id = interactionDigest(context);
  if (name && !named) await keep(context, id, { name });
  const first = named
    ? { label: `Tie it to ${named.name}`, action: actionId("tiegroup", named.id) }
    : { label: "Make this channel a group", action: name ? actionId("newgroup", id) : "newgroup" };
  const choices = organised
    .slice(0, MAX_CHOICES)
    .map(({ id, name }) => ({ label: name, value: actionId("tiegroup", id) }));
  return {
    title: name || undefined,
    lines: [["This channel has no group yet. With one, it gets its own table and seasons."], [WHAT_TYING_DOES]],
    buttons: [[{ ...first, style: "primary" }]],
    menu: choices.length > 0 ? { placeholder: "Or tie it to a group of yours", choices } : undefined,
  };
}

async function showGroup(context: CommandContext, _channel: Channel, [typed = ""]: string[]): Promise<Message> {
  const group = await groupHere(context, (await context.player()).user.id);
  if (!group) return offerGroups(context, typed);
  const untie = group.role === "organiser" ? [{ label: "Untie this channel", action: "untie" }] : [];
  return {
    title: group.name,
    lines: [["This is the channel's group. Only its organisers can untie it."], ...effectsOf(group)],
    buttons: [[{ label: "Table", action: "leaderboard" }, ...untie]],
  };
}

/** A channel that could not be told is untied again, so nobody there joins a group that they have not heard of. */
async function tie(
  context: CommandContext,
  channel: Channel,
  wanted: Parsed<"POST /chat/me/tie", "body">["group"],
): Promise<Message> {
  const [{ api, user }, key] = [await context.player(), context.interaction.id];
  const { group } = await api("POST /chat/me/tie", { body: { ...channel, group: wanted }, idempotencyKey: key });
  const told: Line = [`${shorten(user.display_name, 40)} tied this channel to the group `, { bold: group.name }, "."];
  try {
    await context.platform.post(
      channel,
      { lines: [told, ...effectsOf(group), ["Send /bet leaderboard for its table."]] },
      key,
    );
  } catch (error) {
    await api("POST /chat/me/untie", { body: channel });
    const cause = error instanceof PlatformRefusal ? error.message : "The channel could not be told.";
    return textMessage(`${cause} It is not tied yet.`, {
      label: "Try again",
      action: actionId("tiegroup", group.id),
      style: "primary",
    });
  }
  return { title: group.name, lines: [["Done. Start its first bet with /bet create, or a pool with /bet pool."]] };
}

const nameForm: Form = {
  action: "newgroup",
  title: "New group",
  submit: "Create",
  fields: [{ kind: "line", name: "name", label: "The group's name", placeholder: "Sunday league" }],
};

async function groupTable(
  { api }: CommandContext,
  channel: Channel,
  group: ChannelGroup,
  playerId?: string,
): Promise<Message & { isListed: boolean }> {
  const table = await api.service("GET /chat/group/table", { query: { ...channel, playerId } });
  const more = table.total - table.rows.length;
  return {
    title: `${group.name} · ${table.season.name}`,
    lines: [...tableLines(table, winningsLine), ...(more > 0 ? [[`${table.total} members in all.`]] : [])],
    footer: PLAY_MONEY,
    isListed: table.you !== null,
  };
}

/** Without a group, the standings are those of the whole server or workspace. */
async function spaceStandings({ api, interaction }: CommandContext): Promise<Message> {
  const { platform, spaceId, userId } = await interaction.person();
  const { standings } = await api.service("GET /chat/standings", { query: { platform, spaceId, userId } });
  if (standings.length === 0) return textMessage("No bet has been decided here yet.");
  const lines = standings.map((row) => winningsLine(row, row.isViewer === true));
  if (lines.length > CHAT_STANDINGS_ROWS) lines.splice(CHAT_STANDINGS_ROWS, 0, ["…"]);
  if (!standings.some(({ isViewer }) => isViewer)) lines.push(["You have no result here yet."]);
  return { title: "Standings", lines, footer: PLAY_MONEY };
}

async function leaderboard(context: CommandContext): Promise<Message> {
  const { channel } = context.interaction;
  const group = await groupHere(context);
  if (!channel || !group) return spaceStandings(context);
  const { isListed, ...table } = await groupTable(context, channel, group, (await context.player()).user.id);
  return isListed
    ? { ...table, buttons: [[{ label: "Post it here", action: actionId("posttable", interactionDigest(context)) }]] }
    : { ...table, lines: [...table.lines, ["You are not in this group."]] };
}

export const groupActions: Record<string, Action> = {
  group: inChannel(showGroup),
  newgroup: {
    mayOpenForm: ([keptId]) => !keptId,
    ...inChannel(async (context, channel, [keptId], { name }) => {
      if (keptId) return tie(context, channel, await loadKept(context, keptId));
      return name === undefined ? nameForm : tie(context, channel, { name });
    }),
  },
  tiegroup: inChannel((context, channel, [id = ""]) => tie(context, channel, { id })),
  untie: {
    run: async () =>
      textMessage(
        "Untie this channel? The group keeps its members, bets and table, and new bets here are no longer its.",
        {
          label: "Untie",
          action: "untienow",
          style: "danger",
        },
      ),
  },
  untienow: inChannel(async (context, channel) => {
    const [{ api, user }, key] = [await context.player(), context.interaction.id];
    await api("POST /chat/me/untie", { body: channel, idempotencyKey: key });
    await refusalOf(
      context.platform.post(
        channel,
        textMessage(`${shorten(user.display_name, 40)} untied this channel from its group.`),
        key,
      ),
    );
    return textMessage("This channel has no group now.");
  }),
  leaderboard: { run: leaderboard },
  // Keyed by the private table, since a double press is two interactions.
  posttable: inChannel(async (context, channel, [key = ""]) => {
    const group = await groupHere(context, (await context.player()).user.id);
    if (!group?.role) return textMessage("Only a member of this channel's group can post its table.");
    const refusal = await refusalOf(context.platform.post(channel, await groupTable(context, channel, group), key));
    return textMessage(refusal?.message ?? "The table is posted.");
  }),
};
