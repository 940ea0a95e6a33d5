import { clearSessionCookie } from "../accounts/sessions/authenticate.ts";
import { previewAccountDeletion } from "../bets/account-deletion.ts";
import type { Routes } from "../platform/http/call.ts";
import { deleteAccount } from "./deletion/delete-account.ts";
import { exportData } from "./export/export-data.ts";
import { recoveryRoutes } from "./recovery/routes.ts";

export const personalDataRoutes = {
  ...recoveryRoutes,
  "GET /users/me/export": async (call) => {
    const { name, type, text } = await exportData(call, call.query);
    return call.http.body(text, 200, { "content-type": type, "content-disposition": `attachment; filename="${name}"` });
  },
  "GET /users/me/deletion": async ({ deps, caller }) => ({
    bets: await previewAccountDeletion(deps.db, caller.userId),
  }),
  "DELETE /users/me": async (call) => {
    await deleteAccount(call, call.body.password);
    clearSessionCookie(call.http);
    return undefined;
  },
} satisfies Partial<Routes>;
