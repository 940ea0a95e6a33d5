import type { Delivery } from "./delivery.ts";
import { fieldName } from "./reading.ts";
import { newId, type Workspace } from "./workspace.ts";

const ANSWER_MS = 60_000;

/** As Slack sends what was typed. */
const wrap = ({ users }: Workspace, typed: string): string =>
  typed
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/https?:\/\/\S+/g, "<$&>")
    .replace(/@(\w+)/g, (whole, handle) => {
      const user = [...users.values()].find(({ name }) => name.toLowerCase() === handle);
      return user ? `<@${user.id}|${handle}>` : whole;
    });

function containerOf({ isHome, isPrivate, channelId, ts, unfurlUrl, threadTs }) {
  if (isHome) return { type: "view", view_id: "VHOME" };
  const message = {
    type: "message",
    channel_id: channelId,
    message_ts: ts ?? "1.0",
    is_ephemeral: Boolean(isPrivate),
    ...(threadTs && !isPrivate && { thread_ts: threadTs }),
  };
  return unfurlUrl
    ? { ...message, type: "message_attachment", is_app_unfurl: true, app_unfurl_url: unfurlUrl }
    : message;
}

function stateOf(input, typed: string) {
  const { type, action_id: actionId } = input.element;
  if (!typed && !input.optional) throw new Error(`Slack would not send the form without “${input.label.text}”`);
  if (type !== "datetimepicker") return { [actionId]: { type, value: typed || null } };
  if (typed && Number.isNaN(Date.parse(typed))) throw new Error(`A picker takes a date, not “${typed}”`);
  return { [actionId]: { type, selected_date_time: typed ? Math.floor(Date.parse(typed) / 1000) : null } };
}

/**
 * Someone in the workspace. Each act resolves to the private answer or the form that follows, with its `ackMs`; the
 * promise's own `acknowledged` resolves to that sooner. `retries` lists the deliveries that arrive, 0 being the first.
 */
export function newPerson(workspace: Workspace, delivery: Delivery, url: string, name: string, options = {}) {
  const user = { id: newId("U"), name, timeZone: "Europe/Paris", seen: [], waiting: [], ...options };
  workspace.users.set(user.id, user);
  const handle = name.toLowerCase();
  const { homeTeamId = workspace.teamId } = user;
  const sender = {
    team: { id: workspace.teamId },
    user: { id: user.id, username: handle, name: handle, team_id: homeTeamId },
  };
  const here = () => user.channelId ?? workspace.general.id;

  function grants(channelId?: string, pressed?: object) {
    const [triggerId, key, at] = [newId("trigger."), newId("hook"), workspace.now()];
    workspace.triggers.set(triggerId, { userId: user.id, at });
    if (!channelId) return { trigger_id: triggerId };
    workspace.responseUrls.set(key, { userId: user.id, channelId, pressed, at, uses: 0 });
    return { trigger_id: triggerId, response_url: `${url}/response/${key}` };
  }

  function answerTo(acknowledged: Promise<number>) {
    const shown = new Promise((resolve, reject) => {
      const silence = () => reject(new Error(`${name} got no answer. Refused: ${workspace.refusals.join("; ")}`));
      const timer = setTimeout(silence, ANSWER_MS).unref();
      user.waiting.push((answer) => resolve(clearTimeout(timer) ?? answer));
    });
    const answer = Promise.all([shown, acknowledged]).then(([seen, ackMs]) => ({ ...seen, ackMs }));
    return Object.assign(answer, { acknowledged });
  }

  const deliver = async (type: string, payload, { retries = [0] } = {}) =>
    Math.max(...(await Promise.all(retries.map((retry) => delivery.send(type, payload, retry)))));

  function act(message, action, how?) {
    const { channelId } = message;
    // A message that has replies names itself as its thread.
    const hasReplies = message.ts && workspace.messages.some(({ threadTs }) => threadTs === message.ts);
    const place = {
      container: containerOf(hasReplies ? { ...message, threadTs: message.ts } : message),
      ...(channelId && { channel: { id: channelId } }),
    };
    const payload = { type: "block_actions", ...sender, ...place, ...grants(channelId, message), actions: [action] };
    return deliver("interactive", payload, how);
  }

  function missing(message, label: string): never {
    throw new Error(`No “${label}” among [${[...message.buttons, ...message.choices]}] under: ${message.text}`);
  }

  return {
    id: user.id,
    name,
    /** What someone types in a command to mention this person. */
    mention: `@${handle}`,
    /** Everything that was shown to this person alone. */
    seen: user.seen,
    command(subcommand: string, text = "", how?) {
      const from = { team_id: homeTeamId, user_id: user.id, user_name: handle, channel_id: here() };
      const payload = {
        command: "/bet",
        text: wrap(workspace, `${subcommand} ${text}`.trim()),
        ...from,
        ...grants(here()),
      };
      return answerTo(deliver("slash_commands", payload, how));
    },
    /** "Make this a bet", on a message as Slack holds it. */
    shortcut(text: string, threadTs?: string) {
      const about = {
        callback_id: "make_bet",
        channel: { id: here() },
        message: { text, ts: workspace.nextTs(), thread_ts: threadTs },
      };
      return answerTo(deliver("interactive", { type: "message_action", ...sender, ...about, ...grants(here()) }));
    },
    /** A button that opens a link has no answer, so that resolves on the acknowledgement. */
    press(message, label: string, how?) {
      const button = message.controls.find(({ text }) => text?.text === label) ?? missing(message, label);
      const { type, action_id, value } = button;
      const acknowledged = act(message, { type, action_id, value }, how);
      return button.url ? acknowledged : answerTo(acknowledged);
    },
    choose(message, label: string) {
      const { type, action_id, options = [] } = message.controls.find((control) => control.options) ?? {};
      const chosen = options.find(({ text }) => text.text === label) ?? missing(message, label);
      return answerTo(act(message, { type, action_id, selected_option: chosen }));
    },
    /** Fields that `values` leaves out keep what the form opened with. A time is ISO 8601. */
    submit(form, values = {}, how?) {
      if (!form.isForm) throw new Error(`This is not a form: ${form.text}`);
      const typed = { ...form.fields, ...values };
      const states = form.content.blocks.map((input) => [input.block_id, stateOf(input, typed[fieldName(input)])]);
      const view = { ...form.content, id: newId("V"), state: { values: Object.fromEntries(states) } };
      return answerTo(deliver("interactive", { type: "view_submission", ...sender, ...grants(), view }, how));
    },
    openHome: () => answerTo(delivery.event({ type: "app_home_opened", user: user.id, tab: "home" })),
    /** Posts a message that holds a link. */
    paste(link: string) {
      const place = { channel: here(), message_ts: workspace.nextTs(), source: "conversations_history" };
      workspace.sharedLinks.add(`${place.channel} ${place.message_ts} ${link}`);
      const links = [{ domain: new URL(link).hostname, url: link }];
      return delivery.event({ type: "link_shared", user: user.id, ...place, links });
    },
  };
}
