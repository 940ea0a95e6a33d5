import { isIP } from "node:net";

export const COMMAND = "/bet";
export const SHORTCUT = "make_bet";

export const paths = { events: "/slack/events", install: "/slack/install", redirect: "/slack/oauth_redirect" };

/** Each bot scope, and what it is for. */
export const scopeUses = {
  commands: "/bet and the message shortcut",
  "chat:write": "posting and editing cards",
  "chat:write.public": "posting in public channels without an invitation",
  "users:read": "names and time zones",
  "links:read": "seeing links to bets",
  "links:write": "showing those links as cards",
};
export const scopes = Object.keys(scopeUses);

/** Slack previews links to named domains only. */
export function unfurlDomain(publicUrl: string): string | undefined {
  const { hostname } = new URL(publicUrl);
  return hostname.includes(".") && !isIP(hostname) ? hostname : undefined;
}

/** What to paste into Slack's "Create an app from a manifest". */
export function slackManifest(mode: "socket" | "http", publicUrl: string): object {
  const url = mode === "http" ? publicUrl + paths.events : undefined;
  const domain = unfurlDomain(publicUrl);
  const events = ["app_home_opened", "app_uninstalled", "tokens_revoked", ...(domain ? ["link_shared"] : [])];
  return {
    display_information: { name: "Potluck", description: "Play-money bets with friends. No cash value." },
    features: {
      bot_user: { display_name: "Potluck", always_online: true },
      app_home: { home_tab_enabled: true, messages_tab_enabled: true, messages_tab_read_only_enabled: true },
      slash_commands: [
        {
          command: COMMAND,
          description: "Play-money bets, pools and a table for this channel",
          usage_hint: "Will Sam be late? yes/no $5 by friday 6pm, or: pool, group, table, help",
          should_escape: true,
          url,
        },
      ],
      shortcuts: [
        { name: "Make this a bet", type: "message", callback_id: SHORTCUT, description: "Start a bet from a message" },
      ],
      unfurl_domains: domain && [domain],
    },
    oauth_config: { scopes: { bot: scopes }, redirect_urls: url && [publicUrl + paths.redirect] },
    settings: {
      event_subscriptions: { request_url: url, bot_events: events },
      interactivity: { is_enabled: true, request_url: url },
      socket_mode_enabled: mode === "socket",
      org_deploy_enabled: false,
      token_rotation_enabled: false,
    },
  };
}
