import { interact } from "./interact.ts";
import { directChannel, type State, wireMessage } from "./state.ts";
import { fieldName } from "./view.ts";

function found(thing, what) {
  if (!thing) throw new Error(`There is no ${what}`);
  return thing;
}

/**
 * Someone in a channel, who can do only what Discord's app would offer. A message is pressed as it was when it was
 * read, so an old view of a card makes a stale press.
 */
export function personIn(state: State, broadcast, account, channel, deliveries = 1) {
  const { user } = account;
  const send = (type, data, { channelId = channel.id, source } = {}) =>
    interact(state, broadcast, { ...account, channel: state.channels.get(channelId), type, data, source, deliveries });
  const registered = (name) =>
    found(
      state.commands.find((each) => each.name === name),
      `command ${name}`,
    );

  const optionOf = (name) =>
    found(
      registered("bet").options.find((each) => each.name === name),
      `/bet ${name}`,
    ).options?.[0];

  function slash(type, name, text) {
    const { id } = registered("bet");
    const option = optionOf(name);
    if (option?.required) found(text, `value for the required option of /bet ${name}`);
    if (text) found(option, `argument to /bet ${name}`);
    if (type === 4) found(option?.autocomplete, `autocomplete for /bet ${name}`);
    const given = text || type === 4 ? [{ type: 3, name: option.name, value: text, focused: type === 4 }] : [];
    const named = Array.from(text.matchAll(/<@(\d+)>/g), ([, each]) => [each, state.users.get(each)?.user]);
    const resolved = { users: Object.fromEntries(named.filter(([, each]) => each)) };
    return send(type, { id, type: 1, name: "bet", options: [{ type: 1, name, options: given }], resolved });
  }

  const use = (message, data) =>
    send(3, data, { channelId: message.channelId, source: found(state.messages.get(message.id), "such message") });

  const person = {
    id: user.id,
    name: user.global_name,
    /** What stands in a command that mentions this person. */
    mention: `<@${user.id}>`,
    command: (name, text = "") => slash(2, name, text),
    /** Pasted text fills only a required option. */
    paste: (name, text) => slash(2, name, optionOf(name)?.required ? text : ""),
    suggest: async (name, text = "") => (await slash(4, name, text)).suggestions,
    /** "Make this a bet", on a message with this text. */
    makeBetOf(content) {
      const { id, name } = registered("Make this a bet");
      const said = { id: state.newId(), channelId: channel.id, content, embeds: [], components: [], flags: 0 };
      const messages = { [said.id]: { ...wireMessage(state, said), author: user } };
      return send(2, { id, name, type: 3, target_id: said.id, resolved: { messages } });
    },
    press(message, label) {
      const button = message.controls.find((each) => each.label === label && each.custom_id);
      return use(message, {
        component_type: 2,
        custom_id: found(button, `“${label}” under: ${message.text}`).custom_id,
      });
    },
    choose(message, label) {
      const { custom_id, options } = found(
        message.controls.find(({ type }) => type === 3),
        `menu under: ${message.text}`,
      );
      const { value } = found(
        options.find((each) => each.label === label),
        `choice “${label}”`,
      );
      return use(message, { component_type: 3, custom_id, values: [value] });
    },
    /** The form that an answer is, or that it offers behind a button because its data came late. */
    async open(answer) {
      if (answer.modal) return answer;
      found(answer.text.includes("more details are needed"), `form in: ${answer.text}`);
      return person.press(answer, answer.buttons[0]);
    },
    /** Fields that `values` leaves out keep what the form shows. */
    async submit(answer, values = {}) {
      const form = await person.open(answer);
      for (const name of Object.keys(values)) found(name in form.values, `field ${name}`);
      const components = form.modal.components.map(({ component }, place) => {
        const value = { ...form.values, ...values }[fieldName(component)];
        if (component.required) found(value, `value for the required field ${fieldName(component)}`);
        return {
          type: 18,
          id: place * 2 + 1,
          component: { type: 4, id: place * 2 + 2, custom_id: component.custom_id, value },
        };
      });
      return send(5, { custom_id: form.modal.custom_id, components }, form);
    },
    in: (other) => personIn(state, broadcast, account, other),
    inDirectMessages: () => person.in(directChannel(state, user)),
    /** The same person, each of whose interactions is delivered twice. */
    twice: () => personIn(state, broadcast, account, channel, 2),
    closeDirectMessages: () => Object.assign(account, { refusesDirect: true }),
    setNickname: (nick) => Object.assign(account, { nick }),
  };
  return person;
}
