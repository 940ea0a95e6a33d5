import type { CardPlace, Channel, ChatPerson } from "../../api/contract/schemas/chat.ts";
import type { ChatPlatform } from "../../api/contract/vocabulary.ts";
import type { Form, Message } from "./messages/message.ts";

/** A platform's refusal, in the terms that decide what to do next. Any other error means "try again later". */
export class PlatformRefusal extends Error {
  /** `gone`: the message, channel or installation no longer exists. `forbidden`: the bot may not; `message` says what to fix. */
  readonly kind: "gone" | "forbidden";

  constructor(kind: "gone" | "forbidden", message: string) {
    super(message);
    this.kind = kind;
  }
}

/** What the bot does unprompted, always with its own token, since an interaction's expires. */
export interface Platform {
  name: ChatPlatform;
  /** Returns the new message's id. `key` is the same when a post is tried again. */
  post(channel: Channel, message: Message, key: string): Promise<string>;
  edit(card: CardPlace, message: Message): Promise<void>;
  /** Returns the reply's id. With `toChannel`, a threaded reply is shown to the whole channel too. */
  reply(card: CardPlace, message: Message, options: { key: string; toChannel: boolean }): Promise<string>;
  direct(to: { spaceId: string; userId: string }, message: Message, key: string): Promise<void>;
}

export interface Mention {
  /** Without its @. It may hold spaces, commas or bars. */
  name: string;
  /** Absent for what cannot play: a role, a bot, or someone whom the platform does not name. */
  person?: ChatPerson;
}

/** One command, press or form that a person has sent. The core first calls `acknowledge` or `openForm`, at once. */
export interface Interaction {
  /** The same when the platform delivers it again. */
  id: string;
  sentAt: Date;
  /** In the order in which the text has them, each as an @ and its name. */
  mentions?: Mention[];
  /** Absent in a direct message and on Slack's App Home, where no card can be posted. */
  channel?: Channel;
  /** The public message that holds the pressed button. Absent when that message is private. */
  pressedOn?: CardPlace;
  /** How long a form may wait for its data, where the adapter has already acknowledged. */
  formWaitMs?: number;
  /** May ask the platform for a name and a time zone, so it is called after acknowledging. */
  person(): Promise<ChatPerson>;
  /** Tells the platform that a private answer will follow. */
  acknowledge(): Promise<void>;
  /** Instead of acknowledging. Never called for a form's submission. */
  openForm(form: Form): Promise<void>;
  /** Privately. It replaces the private message that was pressed, where there is one, and never a public one. */
  answer(message: Message): Promise<void>;
}

export interface BotLog {
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}

/** A refusal will not pass by itself, so it is an outcome. Any other error is thrown, for the work to be tried again. */
export async function refusalOf(work: Promise<unknown>): Promise<PlatformRefusal | undefined> {
  try {
    await work;
    return undefined;
  } catch (error) {
    if (error instanceof PlatformRefusal) return error;
    throw error;
  }
}
