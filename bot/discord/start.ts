import { setTimeout as sleep } from "node:timers/promises";
import { Client, Events, GatewayCloseCodes, GatewayIntentBits, Options, REST, Routes } from "discord.js";
import type { Adapter, AdapterContext, DiscordSettings } from "../core/adapter.ts";
import { applicationCommands, inviteUrl } from "./commands.ts";
import { dispatch } from "./interactions.ts";
import { discordPlatform, restOptions } from "./platform.ts";
import { BAD_TOKEN, isBadToken } from "./refusals.ts";
import { watchRemovals } from "./removals.ts";

const MAX_CACHED_USERS = 200;
const SHUTDOWN_TIMEOUT_MS = 4000;

export async function startDiscord(settings: DiscordSettings, context: AdapterContext): Promise<Adapter> {
  const { api, log } = context;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: "auto",
    rest: restOptions(settings),
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: MAX_CACHED_USERS,
      GuildMemberManager: MAX_CACHED_USERS,
    }),
  });
  // Answers are exempt from the bot's 50 requests a second, so they must not queue with its edits.
  const answers = new REST({ ...restOptions(settings), globalRequestsPerSecond: Number.POSITIVE_INFINITY });

  let onConnectionLost: (cause: Error) => void = () => {};
  const lost = new Promise<Error>((resolve) => (onConnectionLost = resolve));
  const platform = discordPlatform(client.rest, () => onConnectionLost(new Error(BAD_TOKEN)));
  const inFlight = new Set<Promise<void>>();
  const stopping = new AbortController();
  const warn = ({ message }: Error): void => log.warn({ cause: message }, "a call to Discord failed");

  client
    .on(Events.Error, warn)
    .on(Events.ShardError, warn)
    .on(Events.ShardDisconnect, ({ code }) => {
      const isToken = code === GatewayCloseCodes.AuthenticationFailed;
      onConnectionLost(new Error(isToken ? BAD_TOKEN : `Discord closed the connection for good, with code ${code}`));
    })
    .on(Events.InteractionCreate, (incoming) => {
      const work = dispatch({ api, log, platform }, answers, incoming).catch(warn);
      inFlight.add(work);
      work.then(() => inFlight.delete(work));
    });

  async function stop(): Promise<void> {
    stopping.abort();
    client.removeAllListeners(Events.InteractionCreate);
    // Discord never delivers an acknowledged interaction again, and destroying the client drops its token.
    await Promise.race([Promise.all(inFlight), sleep(SHUTDOWN_TIMEOUT_MS, undefined, { ref: false })]);
    answers.clearHashSweeper();
    answers.clearHandlerSweeper();
    await client.destroy();
  }

  try {
    const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
    const connected = client.login(settings.token).then(() => ready);
    const { application } = await Promise.race([connected, lost.then((cause) => Promise.reject(cause))]);
    // This waits for the ready event, because until then the client's list of servers may be incomplete.
    watchRemovals(client, context, stopping.signal);
    await client.rest.put(Routes.applicationCommands(application.id), { body: applicationCommands });
    const greeting = `The Discord bot is connected. Add it to a server: ${inviteUrl(application.id)}`;
    return { platform, greeting, lost, stop };
  } catch (error) {
    await stop();
    throw isBadToken(error) ? new Error(BAD_TOKEN) : error;
  }
}
