import { afterEach, beforeEach, expect } from "vitest";
import { createBotApi } from "../../../bot/core/api.ts";
import { syncCards } from "../../../bot/core/sync/card-sync.ts";
import { startDiscord } from "../../../bot/discord/start.ts";
import type { World } from "../world.ts";
import { startDiscordStandIn } from "./stand-in.ts";

/** Longer than a card rests between edits. */
const REST_MS = 2000;

/** The real bot between a stand-in and a world. `beforeCall` may stall or fail each of its calls to the API. */
export async function openTable(world: World) {
  const discord = await startDiscordStandIn();
  const { publicUrl } = world.deps.settings;
  const warnings = [];
  const note = (details, message) => warnings.push(`${message}: ${details.err?.message ?? details.cause ?? ""}`);
  /** A press marks its card as stale after it has been answered, and a round passes over a card that is being written. */
  const cardWrites = [];
  let isClosed = false;
  const api = createBotApi(publicUrl, world.serviceToken, async (url, init) => {
    await table.beforeCall?.(url, init);
    if (isClosed) throw new Error("The test is over");
    const response = world.app.request(url, init);
    if (url.endsWith("/chat/cards")) cardWrites.push(response);
    return response;
  });
  const context = { api, log: { info() {}, warn: note, error: note }, publicUrl, secret: "secret" };

  const table = {
    discord,
    warnings,
    context,
    beforeCall: undefined,
    adapter: undefined,
    async start() {
      table.adapter = await startDiscord(discord.settings, context);
    },
    round: () => syncCards({ ...context, platform: table.adapter.platform }),
    /** Brings the cards up to date, and gives the newest. */
    async card() {
      do {
        await Promise.all(cardWrites.splice(0));
        await world.skip(REST_MS);
        expect(await table.round()).toEqual([]);
      } while (cardWrites.length > 0);
      return discord.cards().at(-1);
    },
    /** The person's account, for checking through the API what they did in chat. */
    async accountOf({ id, name }) {
      const body = { platform: "discord", spaceId: discord.channel.serverId, userId: id, name };
      return world.playerOf(await world.service("POST /chat/sessions", { body }));
    },
    /** A bet that this person made and shared to the channel. */
    async givenCard(person, overrides = {}) {
      const bet = await (await table.accountOf(person)).create(overrides);
      await person.command("share", bet.shareUrl);
      return { bet, card: discord.cards().at(-1) };
    },
    async close() {
      isClosed = true;
      await Promise.all([table.adapter.stop(), ...cardWrites]);
      for (const { serverId: spaceId = "dm" } of discord.state.channels.values())
        await world.service("POST /chat/spaces/erase", { body: { platform: "discord", spaceId } });
      await discord.close();
    },
  };
  await table.start();
  return table;
}

/** A new server and bot for each of a file's tests. The result is the way to the current ones. */
export function tableForEachTest(world: World): () => Awaited<ReturnType<typeof openTable>> {
  let table: Awaited<ReturnType<typeof openTable>>;
  beforeEach(async () => {
    table = await openTable(world);
  });
  afterEach(() => table.close());
  return () => table;
}
