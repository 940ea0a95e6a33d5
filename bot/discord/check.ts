import {
  type APIApplication,
  type APIApplicationCommand,
  PermissionsBitField,
  REST,
  type RESTAPIPartialCurrentUserGuild,
  Routes,
} from "discord.js";
import type { DiscordSettings, Finding } from "../core/adapter.ts";
import { applicationCommands, inviteUrl, permissions } from "./commands.ts";
import { restOptions } from "./platform.ts";
import { BAD_TOKEN, isBadToken } from "./refusals.ts";

const problem = (text: string): Finding => ({ ok: false, text });

function checkApplication(application: APIApplication): Finding[] {
  const findings = [{ ok: true, text: `Discord accepts the token of ${application.name}` }];
  if (application.interactions_endpoint_url)
    findings.push(problem("Discord sends commands elsewhere. Clear the application's Interactions Endpoint URL"));
  if (application.bot_require_code_grant)
    findings.push(
      problem("The invite link cannot work. Turn off Requires OAuth2 Code Grant on the application's Bot page"),
    );
  return findings;
}

function checkServers(servers: RESTAPIPartialCurrentUserGuild[], invite: string): Finding[] {
  if (servers.length === 0) return [problem(`The Discord bot is in no server. Add it to one: ${invite}`)];
  const lacking = servers.flatMap((server) => {
    const missing = new PermissionsBitField(BigInt(server.permissions)).missing(permissions);
    const names = missing.map((name) => name.replace(/\B[A-Z]/g, " $&")).join(", ");
    return names ? [problem(`In ${server.name}, the bot's role lacks ${names}. Add it again: ${invite}`)] : [];
  });
  return lacking.length > 0
    ? lacking
    : [{ ok: true, text: "The bot's role has its permissions in each Discord server" }];
}

const checkCommands = (registered: APIApplicationCommand[]): Finding =>
  applicationCommands.every(({ name }) => registered.some((command) => command.name === name))
    ? { ok: true, text: "/bet is registered with Discord" }
    : problem("/bet is not registered with Discord. Start the bot, which registers it");

/** Uses only the REST API, so it does not count against Discord's daily limit on gateway connections. */
export async function checkDiscord(settings: DiscordSettings): Promise<Finding[]> {
  const rest = new REST({ ...restOptions(settings), retries: 0 }).setToken(settings.token.replace(/^Bot\s+/i, ""));
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    const registered = (await rest.get(Routes.applicationCommands(application.id))) as APIApplicationCommand[];
    const servers = (await rest.get(Routes.userGuilds())) as RESTAPIPartialCurrentUserGuild[];
    return [
      ...checkApplication(application),
      checkCommands(registered),
      ...checkServers(servers, inviteUrl(application.id)),
    ];
  } catch (error) {
    if (isBadToken(error)) return [problem(BAD_TOKEN)];
    return [
      problem(`Discord does not answer at ${settings.apiUrl}. Check the network, and DISCORD_API_URL if it is set`),
    ];
  } finally {
    rest.clearHashSweeper();
    rest.clearHandlerSweeper();
  }
}
