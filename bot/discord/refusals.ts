import { RESTJSONErrorCodes as Code, DiscordAPIError } from "discord.js";
import { PlatformRefusal } from "../core/platform.ts";

export const BAD_TOKEN =
  "Discord refuses DISCORD_TOKEN. Reset the token on the application's Bot page, and set the new one";

const goneCodes = new Set<number | string>([
  Code.UnknownChannel,
  Code.UnknownGuild,
  Code.UnknownMessage,
  Code.UnknownUser,
  Code.CannotEditMessageAuthoredByAnotherUser,
]);

const temporaryCodes = new Set<number | string>([
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Code.OpeningDirectMessagesTooFast,
]);

const adviceByCode: Record<number | string, string> = {
  [Code.MissingAccess]: "I can't see this channel. Ask an admin to give Potluck the View Channel permission here.",
  [Code.MissingPermissions]:
    "I may not post here. Ask an admin to give Potluck the Send Messages (in a thread, Send Messages in Threads) and Embed Links permissions.",
  [Code.CannotReplyWithoutPermissionToReadMessageHistory]:
    "I may not reply here. Ask an admin to give Potluck the Read Message History permission.",
  [Code.InvalidActionOnArchivedThread]: "This thread is archived. Send a message in it to open it again.",
  [Code.ThreadLocked]: "This thread is locked. Ask a moderator to unlock it.",
  [Code.CannotSendMessagesToThisUser]: "This person does not take direct messages from Potluck.",
};

export const noEmbeds = (): PlatformRefusal =>
  new PlatformRefusal("forbidden", "I can't show cards here. Ask an admin to give Potluck the Embed Links permission.");

export const isArchivedThread = (error: unknown): boolean =>
  error instanceof DiscordAPIError && error.code === Code.InvalidActionOnArchivedThread;

export const isBadToken = (error: unknown): boolean =>
  (error instanceof DiscordAPIError && error.status === 401) ||
  (error instanceof Error && "code" in error && error.code === "TokenInvalid");

/** Returns a refusal for a permanent error. Retrying one would count towards Discord's limit on invalid requests. */
export function refusalFrom(error: unknown): PlatformRefusal | undefined {
  if (!(error instanceof DiscordAPIError) || isBadToken(error)) return undefined;
  if (temporaryCodes.has(error.code)) return undefined;
  if (goneCodes.has(error.code)) return new PlatformRefusal("gone", "That channel or message no longer exists.");
  return new PlatformRefusal(
    "forbidden",
    adviceByCode[error.code] ?? `Discord refused the message (${error.message}).`,
  );
}
