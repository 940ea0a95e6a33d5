import { expect, onTestFinished } from "vitest";
import { createBotApi } from "../../../bot/core/api.ts";
import { syncCards } from "../../../bot/core/sync/card-sync.ts";
import { startSlack } from "../../../bot/slack/start.ts";
import { HOUR, type World } from "../world.ts";
import { openSlackStandIn } from "./stand-in.ts";

/** The real adapter between a new stand-in and a world's API, for one test. Over HTTP it is installed by OAuth. */
export async function givenSlack(world: World, mode: "socket" | "http" = "socket") {
  const slack = await openSlackStandIn();
  const { publicUrl } = world.deps.settings;
  /** Every call of the API first waits for `gate`, so a test can stall it or make it fail. */
  const network = { gate: async (_url: string): Promise<unknown> => undefined };
  const api = createBotApi(publicUrl, world.serviceToken, async (url, init) => {
    await network.gate(String(url));
    return world.app.request(url, init);
  });
  const log = { info() {}, warn() {}, error() {} };
  const context = { api, log, publicUrl, secret: "a secret for tests" };

  async function start() {
    const socketSettings = { ...slack.settings, botToken: slack.workspace.botToken };
    const started = await startSlack(mode === "http" ? slack.httpSettings : socketSettings, context);
    if (started.port) slack.delivery.requestUrl = `http://127.0.0.1:${started.port}/slack/events`;
    return started;
  }
  let adapter = await start();
  onTestFinished(async () => {
    await adapter.stop();
    await adapter.idle();
    await world.service("POST /chat/spaces/erase", { body: { platform: "slack", spaceId: slack.workspace.teamId } });
    await slack.close();
  });
  const botUrl = () => `http://127.0.0.1:${adapter.port}`;
  if (mode === "http") expect((await slack.install(botUrl())).status).toBe(200);

  const round = async () => expect(await syncCards({ api, log, platform: adapter.platform })).toEqual([]);
  return {
    ...slack,
    network,
    botUrl,
    round,
    adapter: () => adapter,
    async restart(whileStopped: () => unknown) {
      await adapter.idle();
      await adapter.stop();
      await whileStopped();
      adapter = await start();
    },
    /** Lets the cards' rest pass, and redraws them. Resolves to the newest. */
    async keep() {
      await adapter.idle();
      await world.skip(2000);
      await round();
      return slack.cards().at(-1);
    },
    /** Makes a bet through the form, and resolves to its card. */
    async post(person, values = {}) {
      const form = await formAfter(person, await person.command("create"));
      const typed = { question: "Will it rain?", deadline: world.inMs(HOUR), ...values };
      await person.press(await person.submit(form, typed), "Post");
      return slack.cards().at(-1);
    },
  };
}

/** On a slow machine a form is offered behind a button. */
export const formAfter = async (person, answer) => (answer.isForm ? answer : person.press(answer, answer.buttons[0]));
