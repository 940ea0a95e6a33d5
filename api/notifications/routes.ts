import type { Routes } from "../platform/http/call.ts";
import { countUnread, markRead, readInbox } from "./inbox.ts";
import { changePreferences, readPreferences } from "./preferences.ts";
import { unsubscribe } from "./unsubscribe.ts";

export const notificationRoutes = {
  "GET /notifications": ({ deps, caller, query }) => readInbox(deps.db, caller.userId, query),
  "GET /notifications/unread": async ({ deps, caller }) => ({ unread: await countUnread(deps.db, caller.userId) }),
  "POST /notifications/read": async ({ deps, caller, body }) => {
    await markRead(deps.db, caller.userId, body.ids);
    return { unread: await countUnread(deps.db, caller.userId) };
  },
  "GET /notifications/preferences": ({ deps, caller }) => readPreferences(deps.db, caller.userId),
  "PATCH /notifications/preferences": async ({ deps, caller, body }) => {
    await changePreferences(deps.db, caller.userId, body);
    return readPreferences(deps.db, caller.userId);
  },
  "POST /notifications/unsubscribe": async ({ deps, query }) => {
    await unsubscribe(deps, query.token);
    return { unsubscribed: true };
  },
} satisfies Partial<Routes>;
