import { onTestFinished } from "vitest";
import type { ChatPlatform } from "../../api/contract/vocabulary.ts";
import { openTable } from "./discord/table.ts";
import { formAfter, givenSlack } from "./slack/bot.ts";
import type { World } from "./world.ts";

type SlackMode = Parameters<typeof givenSlack>[1];

async function inDiscord(world: World) {
  const table = await openTable(world);
  onTestFinished(() => table.close());
  return {
    standIn: table.discord,
    card: table.card,
    channel: { platform: "discord", spaceId: table.discord.channel.serverId, channelId: table.discord.channel.id },
    addChannel() {
      const added = { ...table.discord.channel, id: table.discord.state.newId(), denied: new Set() };
      table.discord.state.channels.set(added.id, added);
      return added;
    },
    cardsIn: table.discord.cards,
    shutOut: (from) => from.denied.add("SendMessages"),
    removeBot: async () => table.discord.removeBot(table.discord.channel),
    addBotAgain: async () => table.discord.addBotAgain(table.discord.channel),
    /** What a second bot process would do. */
    round: table.round,
    async arrive(name: string, where?) {
      const person = table.discord.person(name, where);
      await person.command("timezone", "Paris");
      return person;
    },
    async formIn(person, answer) {
      const form = await person.open(answer);
      return { ...form, fields: form.values };
    },
  };
}

async function inSlack(world: World, mode?: SlackMode) {
  const slack = await givenSlack(world, mode);
  return {
    standIn: slack,
    card: slack.keep,
    channel: { platform: "slack", spaceId: slack.workspace.teamId, channelId: slack.workspace.general.id },
    home: slack.workspace.general,
    addChannel: slack.addChannel,
    cardsIn: ({ id }) => slack.cards().filter(({ channelId }) => channelId === id),
    shutOut: (from) => Object.assign(from, { isPrivate: true, hasBot: false }),
    removeBot() {
      slack.revoke();
      for (const each of slack.workspace.channels.values()) each.hasBot = false;
      return slack.delivery.event({ type: "app_uninstalled" });
    },
    addBotAgain: () => (mode === "http" ? slack.install(slack.botUrl()) : slack.restart(() => {})),
    round: slack.round,
    arrive: async (name: string, where?) => slack.person(name, { channelId: where?.id }),
    formIn: formAfter,
  };
}

/** The real bot and a stand-in for one test, worked in the same way whichever the platform is. */
export async function givenChat(world: World, platform: ChatPlatform, mode?: SlackMode) {
  const { standIn, channel, card, arrive, formIn, ...places } = await { discord: inDiscord, slack: inSlack }[platform](
    world,
    mode,
  );

  /** Each act takes a message, or the promise of one. */
  async function person(name: string, where?) {
    const own = await arrive(name, where);
    const form = async (answer) => formIn(own, await answer);
    return {
      id: own.id,
      name,
      mention: own.mention,
      command: own.command,
      ...(platform === "slack" && { openHome: own.openHome, paste: own.paste }),
      press: async (message, label: string) => own.press(await message, label),
      /** Chooses by a label's start, since each platform cuts long ones differently. */
      async choose(message, start: string) {
        const shown = await message;
        return own.choose(shown, shown.choices.find((label) => label.startsWith(start)) ?? start);
      },
      form,
      /** Their account, for doing through the API what they would do on the website. */
      async account() {
        const body = { platform, spaceId: channel.spaceId, userId: own.id, name };
        return world.playerOf(await world.service("POST /chat/sessions", { body }));
      },
      submit: async (answer, values = {}) => own.submit(await form(answer), values),
    };
  }

  return {
    ...places,
    channel,
    person,
    people: (...names: string[]) => Promise.all(names.map((name) => person(name))),
    takeRefusals: standIn.takeRefusals,
    /** Brings every card and reply up to date, and gives the newest card. */
    card,
    /** Lets time pass, with all that the API does by the clock, and brings the channel up to date. */
    async pass(ms: number) {
      await world.skip(ms);
      await world.runDueWork();
      return card();
    },
    cards: standIn.cards,
    replies: standIn.replies,
    directMessages: standIn.directMessages,
  };
}
