import { dollarsFromCents } from "../../contract/money.ts";
import type { Routes } from "./call.ts";

export const siteRoutes = {
  "GET /site": async ({ deps: { settings } }) => ({
    signup: settings.inviteOnly ? "invite" : "open",
    hostedSignIn: settings.oidc !== undefined,
    sendsMail: settings.smtpUrl !== undefined,
    contactEmail: settings.contactEmail ?? null,
    socialLinks: settings.socialLinks,
    welcomeBalance: dollarsFromCents(settings.welcomeCents),
    weeklyTopUps: settings.weeklyTopUpCents && dollarsFromCents(settings.weeklyTopUpCents),
    disputeWindowSeconds: settings.disputeWindowMs / 1000,
    voteWindowSeconds: settings.voteWindowMs / 1000,
    resolveGraceSeconds: settings.resolveGraceMs / 1000,
  }),
} satisfies Partial<Routes>;
