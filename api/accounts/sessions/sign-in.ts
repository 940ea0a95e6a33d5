import type { Context } from "hono";
import type { LoggedOut, User } from "../../contract/schemas/accounts.ts";
import type { Deps } from "../../platform/deps.ts";
import type { Caller } from "../../platform/http/call.ts";
import { rememberAddress } from "../attempts.ts";
import { offerGuest } from "../linking/guest-merges.ts";
import { providerLogoutUrl } from "../oidc/provider.ts";
import { readOwnUser } from "../own-user.ts";
import { clearSessionCookie, setSessionCookie, tokenBeingReplaced, userBeingReplaced } from "./authenticate.ts";
import { endAllSessions, endSession, passOnPushSubscriptions, startSession } from "./sessions.ts";

// The order matters, because most user agents also name the browsers listed after them.
const BROWSERS = {
  Edg: "Edge",
  OPR: "Opera",
  SamsungBrowser: "Samsung Internet",
  Firefox: "Firefox",
  FxiOS: "Firefox",
  CriOS: "Chrome",
  Chrome: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  CrOS: "ChromeOS",
  Macintosh: "Mac",
  Linux: "Linux",
};

/** Names a session so its owner can recognise it, such as "Safari on iPhone". The user agent is not stored. */
function browserName(userAgent = ""): string {
  const firstOf = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([mark]) => userAgent.includes(mark))?.[1];
  return [firstOf(BROWSERS), firstOf(SYSTEMS)].filter(Boolean).join(" on ") || "Another program";
}

/**
 * Starts a web session for someone who has proved who they are, as a token and as the shell's cookie. Every sign-in
 * method ends here, so this is where a guest whose session is replaced is offered to the account.
 */
export async function signIn(
  deps: Deps,
  http: Context,
  userId: string,
  { hosted = false } = {},
): Promise<{ user: User; token: string }> {
  const token = await startSession(deps.db, userId, "web", browserName(http.req.header("user-agent")), { hosted });
  const replacedId = await userBeingReplaced(deps, http);
  if (replacedId) await offerGuest(deps.db, replacedId, userId);
  const replacedToken = tokenBeingReplaced(http, deps.settings);
  if (replacedToken) await passOnPushSubscriptions(deps.db, replacedToken, token);
  await rememberAddress(deps, http, userId);
  setSessionCookie(http, deps.settings, token);
  return { user: await readOwnUser(deps, userId), token };
}

export async function logOut(
  deps: Deps,
  http: Context,
  caller: Caller | null,
  { everywhere = false } = {},
): Promise<LoggedOut> {
  if (caller && everywhere) await endAllSessions(deps.db, caller.userId, { except: caller.sessionId });
  const ended = caller && (await endSession(deps.db, caller));
  clearSessionCookie(http);
  return { providerLogoutUrl: ended?.wasHosted ? await providerLogoutUrl(deps) : null };
}
