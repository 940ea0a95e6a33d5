import { faultIn } from "./limits.ts";
import { Refusal, type Workspace } from "./workspace.ts";

const TRIGGER_MS = 3000;
const RESPONSE_URL_MS = 30 * 60_000;
const RESPONSE_URL_USES = 5;

const scopeFor = {
  "users.info": "users:read",
  "chat.postMessage": "chat:write",
  "chat.postEphemeral": "chat:write",
  "chat.update": "chat:write",
  "chat.unfurl": "links:write",
};

function refuse(code: string, detail?: string): never {
  throw new Refusal(code, detail);
}

function valid(kind, payload) {
  const fault = faultIn(kind, payload);
  return fault ? refuse("invalid_blocks", fault) : payload;
}

const messageIn = ({ text, blocks = "null", parse, link_names }) =>
  valid("message", { text, blocks: JSON.parse(blocks), parse, link_names: link_names === "true" });

function enter(workspace: Workspace, channelId: string, mayBeOutside = false): void {
  const channel = workspace.channels.get(channelId);
  if (!channel || (channel.isPrivate && !channel.hasBot)) refuse("channel_not_found");
  if (!channel.hasBot && !mayBeOutside) refuse("not_in_channel");
}

const find = ({ messages }: Workspace, channelId: string, ts: string, unfurlUrl?: string) =>
  messages.find((each) => each.channelId === channelId && each.ts === ts && each.unfurlUrl === unfurlUrl);

const botMethods = {
  "auth.test": ({ teamId }) => ({ team: "Friends", team_id: teamId, user_id: "UBOT", bot_id: "BBOT" }),
  "users.info"({ users }, { user: id }) {
    const { name, timeZone } = users.get(id) ?? refuse("user_not_found");
    return { user: { id, name: name.toLowerCase(), tz: timeZone, profile: { display_name: "", real_name: name } } };
  },
  "chat.postMessage"(workspace, args) {
    const user = workspace.users.get(args.channel);
    if (user?.hasClosedMessages) refuse("messages_tab_disabled");
    if (!user) enter(workspace, args.channel, workspace.scopes.includes("chat:write.public"));
    const [channelId, ts] = [user ? `D${user.id}` : args.channel, workspace.nextTs()];
    const thread = { threadTs: args.thread_ts, toChannel: args.reply_broadcast === "true" };
    workspace.messages.push({ channelId, ts, ...thread, to: user?.name, content: messageIn(args), edits: 0 });
    return { channel: channelId, ts };
  },
  "chat.postEphemeral"(workspace, args) {
    enter(workspace, args.channel);
    workspace.show(args.user, messageIn(args), { channelId: args.channel, isPrivate: true, threadTs: args.thread_ts });
  },
  "chat.update"(workspace, args) {
    enter(workspace, args.channel, true);
    const message = find(workspace, args.channel, args.ts) ?? refuse("message_not_found");
    Object.assign(message, { content: messageIn(args), edits: message.edits + 1 });
  },
  "chat.unfurl"(workspace, { channel: channelId, ts, unfurls }) {
    for (const [unfurlUrl, unfurl] of Object.entries(JSON.parse(unfurls))) {
      if (!workspace.sharedLinks.has(`${channelId} ${ts} ${unfurlUrl}`)) refuse("cannot_unfurl_message");
      const [known, content] = [find(workspace, channelId, ts, unfurlUrl), valid("unfurl", unfurl)];
      if (known) Object.assign(known, { content, edits: known.edits + 1 });
      else workspace.messages.push({ channelId, ts, unfurlUrl, content, edits: 0 });
    }
  },
  "views.open"(workspace, args) {
    const trigger = workspace.triggers.get(args.trigger_id) ?? refuse("invalid_trigger_id");
    if (trigger.isUsed) refuse("exchanged_trigger_id");
    if (workspace.now() - trigger.at > TRIGGER_MS) refuse("expired_trigger_id");
    trigger.isUsed = true;
    workspace.show(trigger.userId, valid("modal", JSON.parse(args.view)), {});
  },
  "views.publish": (workspace, args) =>
    workspace.show(args.user_id, valid("home", JSON.parse(args.view)), { isHome: true }),
};

function exchangeCode(workspace: Workspace, args) {
  if (args.client_id !== workspace.clientId) refuse("invalid_client_id");
  if (args.client_secret !== workspace.clientSecret) refuse("bad_client_secret");
  const grant = workspace.oauthCodes.get(args.code) ?? refuse("invalid_code");
  workspace.oauthCodes.delete(args.code);
  if (args.redirect_uri !== grant.redirectUri) refuse("bad_redirect_uri");
  workspace.scopes = grant.scope.split(",");
  const bot = { access_token: workspace.botToken, token_type: "bot", scope: grant.scope, bot_user_id: "UBOT" };
  return { ...bot, app_id: "APOTLUCK", team: { id: workspace.teamId, name: "Friends" }, authed_user: { id: "UADMIN" } };
}

/** The answer's fields, or a thrown `Refusal`. */
export function callMethod(workspace: Workspace, method: string, token: string, args, socketUrl: string) {
  if (method === "oauth.v2.access") return exchangeCode(workspace, args);
  if (!token) refuse("not_authed");
  if (workspace.revokedTokens.has(token)) refuse(token.startsWith("xapp-") ? "invalid_auth" : "token_revoked");
  if (token !== workspace.botToken && token !== workspace.appToken) refuse("invalid_auth");
  if ((method === "apps.connections.open") !== (token === workspace.appToken)) refuse("not_allowed_token_type");
  if (method === "apps.connections.open") return { url: socketUrl };
  if (scopeFor[method] && !workspace.scopes.includes(scopeFor[method])) refuse("missing_scope");
  return (botMethods[method] ?? refuse("unknown_method"))(workspace, args);
}

/** Like Slack, it replaces the pressed message unless told not to, even a public one. */
export function useResponseUrl(workspace: Workspace, key: string, body): void {
  const grant = workspace.responseUrls.get(key) ?? refuse("no_service");
  if (workspace.now() - grant.at > RESPONSE_URL_MS) refuse("expired_url");
  if (++grant.uses > RESPONSE_URL_USES) refuse("used_url");
  const { userId, channelId, pressed } = grant;
  const content = valid("message", body);
  const replaces = Boolean(pressed) && body.replace_original !== false;
  const threadTs = replaces ? pressed.threadTs : body.thread_ts;
  if (replaces && !pressed.isPrivate) find(workspace, channelId, pressed.ts, pressed.unfurlUrl).content = content;
  else if (body.response_type === "in_channel") workspace.messages.push({ channelId, ts: workspace.nextTs(), content });
  else workspace.show(userId, content, { channelId, isPrivate: true, replaces, threadTs });
}
