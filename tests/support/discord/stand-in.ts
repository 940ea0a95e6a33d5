import { once } from "node:events";
import { createServer } from "node:http";
import { openGateway } from "./gateway.ts";
import { nameIn } from "./interact.ts";
import { personIn } from "./person.ts";
import { restListener } from "./rest.ts";
import { createState, EPHEMERAL } from "./state.ts";
import { viewOfMessage } from "./view.ts";

/** Discord on loopback, with one server and one channel. Give `settings` to the bot. */
export async function startDiscordStandIn() {
  const state = createState();
  const gatewayUrl = () => `ws://127.0.0.1:${http.address().port}`;
  const http = createServer(restListener(state, gatewayUrl));
  const gateway = openGateway(state, http, gatewayUrl);
  await once(http.listen(0, "127.0.0.1"), "listening");

  /** Returns the server's one channel. Adding a permission's name to a `denied` takes it from the bot. */
  function addServer(name = "Friends") {
    const server = { id: state.newId(), name, denied: new Set() };
    const channel = { id: state.newId(), serverId: server.id, server, denied: new Set() };
    state.servers.set(server.id, server);
    state.channels.set(channel.id, channel);
    gateway.announceServer(server);
    return channel;
  }
  const channel = addServer();

  const shown = (isWanted) =>
    [...state.messages.values()]
      .filter(
        (message) => !(message.flags & EPHEMERAL) && isWanted(message, state.channels.get(message.channelId) ?? {}),
      )
      .map((message) => viewOfMessage(message, nameIn(state)));

  return {
    settings: { token: state.token, apiUrl: `http://127.0.0.1:${http.address().port}/api` },
    state,
    channel,
    addServer,
    /** The same name is the same person. */
    person(name, where = channel) {
      const known = [...state.users.values()].find(({ user }) => user.global_name === name);
      const id = known?.user.id ?? state.newId();
      if (!known) state.users.set(id, { user: { id, username: `user${id}`, global_name: name, discriminator: "0" } });
      return personIn(state, gateway.broadcast, state.users.get(id), where);
    },
    cards: (where = channel) => shown(({ channelId, replyTo }) => channelId === where.id && !replyTo),
    replies: (where = channel) => shown(({ channelId, replyTo }) => channelId === where.id && replyTo),
    directMessages: (to?) => shown((_, { recipient }) => recipient && (!to || recipient.id === to.id)),
    deleteMessage: ({ id }) => state.messages.delete(id),
    removeBot({ serverId }) {
      state.servers.delete(serverId);
      gateway.broadcast("GUILD_DELETE", { id: serverId });
    },
    addBotAgain({ server }) {
      state.servers.set(server.id, server);
      gateway.announceServer(server);
    },
    startOutage({ server }) {
      server.isDown = true;
      gateway.broadcast("GUILD_DELETE", { id: server.id, unavailable: true });
    },
    /** With `quietly`, the socket stays open and only the next request finds out. */
    revokeToken({ quietly = false } = {}) {
      state.token = "reset";
      if (!quietly) gateway.disconnect(4004);
    },
    skip(ms) {
      state.skippedMs += ms;
    },
    /** The refusals so far, which a test thereby says that it expected. */
    takeRefusals: () => state.refusals.splice(0),
    /** Fails if anything was refused that no test took. */
    async close() {
      gateway.close();
      http.closeAllConnections();
      await new Promise((resolve) => http.close(resolve));
      if (state.refusals.length > 0) throw new Error(`Discord refused: ${JSON.stringify(state.refusals, null, 2)}`);
    },
  };
}

export type DiscordStandIn = Awaited<ReturnType<typeof startDiscordStandIn>>;
