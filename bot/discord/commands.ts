import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  PermissionsBitField,
  type RESTPutAPIApplicationCommandsJSONBody,
} from "discord.js";
import { commands } from "../core/commands/command-list.ts";

const integration_types = [ApplicationIntegrationType.GuildInstall];

const subcommands = Object.entries(commands).flatMap(([first, { aliases = [], ...command }]) =>
  [first, ...aliases].map((name) => ({ ...command, name })),
);

export const applicationCommands: RESTPutAPIApplicationCommandsJSONBody = [
  {
    type: ApplicationCommandType.ChatInput,
    name: "bet",
    description: "Play-money bets with friends",
    integration_types,
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    options: subcommands.map(({ name, description, takes }) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name,
      description,
      options: takes && [
        {
          type: ApplicationCommandOptionType.String,
          name: takes.name,
          description: takes.description,
          autocomplete: takes.suggests,
          required: takes.required,
        },
      ],
    })),
  },
  {
    type: ApplicationCommandType.Message,
    name: "Make this a bet",
    integration_types,
    contexts: [InteractionContextType.Guild],
  },
];

export const permissions = PermissionsBitField.resolve([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.ReadMessageHistory,
]);

export const inviteUrl = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
