import type { Adapter, AdapterContext } from "../../../bot/core/adapter.ts";
import { createBotApi } from "../../../bot/core/api.ts";
import { startCardSync } from "../../../bot/core/sync/card-sync.ts";
import type { ChatPlatform } from "../../contract/vocabulary.ts";
import { createLog } from "../../platform/log.ts";
import { deriveSecret, loadSecretKey, serviceTokenOf } from "../../platform/secret-key.ts";
import type { Settings } from "../../platform/settings.ts";
import { stopRequested } from "../stop-request.ts";

export const loadServiceToken = (settings: Settings): string =>
  settings.serviceToken ?? serviceTokenOf(settings, loadSecretKey(settings));

async function connect(
  platform: ChatPlatform,
  { discord, slack }: Settings,
  context: AdapterContext,
): Promise<Adapter> {
  if (platform === "discord" && discord)
    return (await import("../../../bot/discord/start.ts")).startDiscord(discord, context);
  if (platform === "slack" && slack) return (await import("../../../bot/slack/start.ts")).startSlack(slack, context);
  throw new Error("its settings are missing");
}

/** One platform's bot, in a process of its own under `superviseBots`. It ends when its connection or its parent does. */
export async function runBot(platform: ChatPlatform, settings: Settings): Promise<never> {
  const token = loadServiceToken(settings);
  const { publicUrl, apiUrl = publicUrl } = settings;
  const context = {
    api: createBotApi(apiUrl, token),
    log: createLog(settings),
    publicUrl,
    secret: deriveSecret(token, "bots"),
  };
  const fail = ({ message }: Error): never => {
    console.error(`The ${platform} bot stopped: ${message}. \`potluck doctor\` checks its settings.`);
    process.exit(1);
  };
  // The libraries' own reports of these can hold a token.
  process.on("uncaughtException", fail).on("disconnect", () => process.exit(0));

  const adapter = await connect(platform, settings, context).catch(fail);
  const stopCardSync = startCardSync({ ...context, platform: adapter.platform });
  console.log(adapter.greeting);
  process.send?.({ port: adapter.port });
  await Promise.race([stopRequested(), adapter.lost.then(fail)]);
  await Promise.all([stopCardSync(), adapter.stop()]);
  process.exit(0);
}
