import { join, resolve } from "node:path";
import { z } from "zod";
import { limits } from "../contract/limits.ts";
import { botSettingsOf, botVariables, requireWholeSlackMode } from "./bot-settings.ts";
import { SetupError } from "./errors.ts";
import { address, amountInCents, listOf, onOff, origin, wholeNumber } from "./setting-schemas.ts";

const DAY_SECONDS = 86_400;
const windowSeconds = wholeNumber(1, 365 * DAY_SECONDS);
const logLevels = ["debug", "info", "warn", "error", "silent"] as const;

const variables = z.object({
  PORT: wholeNumber(1, 65_535).default(3000),
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, "must be a name or address of this machine, such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
  PUBLIC_URL: origin.optional(),
  DATA_DIR: z.string().default("./data"),
  DATABASE_URL: address(["postgres", "postgresql"], "postgres://user:password@host/potluck").optional(),
  SECRET_KEY: z.string().min(16, "must be at least 16 characters long").optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP: wholeNumber(0, 3650).default(7),
  WELCOME_BALANCE: amountInCents
    .refine((cents) => cents <= 100 * limits.maxDepositCents, "can be at most 1,000,000")
    .default(10_000),
  DISPUTE_WINDOW_SECONDS: windowSeconds.default(3 * DAY_SECONDS),
  VOTE_WINDOW_SECONDS: windowSeconds.default(3 * DAY_SECONDS),
  RESOLVE_GRACE_SECONDS: windowSeconds.default(7 * DAY_SECONDS),
  OIDC_ISSUER: address(["https", "http"], "https://accounts.example.com").optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  SMTP_URL: address(["smtp", "smtps"], "smtps://user:password@mail.example.com").optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, "must be a sender like Potluck <bets@example.com>")
    .optional(),
  CONTACT_EMAIL: z.email("must be an email address").optional(),
  SOCIAL_LINKS: listOf(address(["https", "http"], "https://social.example.com/@potluck")).default([]),
  FEDERATION_ORIGINS: listOf(origin).default([]),
  ...botVariables.shape,
  RATE_LIMIT: onOff.default(true),
  TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(logLevels, `must be one of ${logLevels.join(", ")}`))
    .default("info"),
});

export const settingNames: string[] = Object.keys(variables.shape);

const consistent = variables.superRefine(requireWholeSlackMode).superRefine((env, context) => {
  if (!env.OIDC_ISSUER && !env.OIDC_CLIENT_ID && !env.OIDC_CLIENT_SECRET) return;
  for (const name of ["OIDC_ISSUER", "OIDC_CLIENT_ID"] as const) {
    if (!env[name]) context.addIssue({ code: "custom", path: [name], message: "must be set for hosted sign-in" });
  }
});

const schema = consistent.transform((env) => ({
  port: env.PORT,
  host: env.HOST,
  publicUrl: env.PUBLIC_URL ?? new URL(`http://localhost:${env.PORT}`).origin,
  dataDir: resolve(env.DATA_DIR),
  databaseUrl: env.DATABASE_URL,
  secretKey: env.SECRET_KEY,
  backupDir: resolve(env.BACKUP_DIR ?? join(env.DATA_DIR, "backups")),
  backupKeep: env.BACKUP_KEEP,
  welcomeCents: env.WELCOME_BALANCE,
  disputeWindowMs: env.DISPUTE_WINDOW_SECONDS * 1000,
  voteWindowMs: env.VOTE_WINDOW_SECONDS * 1000,
  resolveGraceMs: env.RESOLVE_GRACE_SECONDS * 1000,
  oidc:
    env.OIDC_ISSUER && env.OIDC_CLIENT_ID
      ? { issuer: env.OIDC_ISSUER, clientId: env.OIDC_CLIENT_ID, clientSecret: env.OIDC_CLIENT_SECRET }
      : undefined,
  smtpUrl: env.SMTP_URL,
  mailFrom: env.MAIL_FROM ?? `Potluck <potluck@${new URL(env.PUBLIC_URL ?? "http://localhost").hostname}>`,
  contactEmail: env.CONTACT_EMAIL,
  socialLinks: env.SOCIAL_LINKS,
  federationOrigins: env.FEDERATION_ORIGINS,
  ...botSettingsOf(env),
  rateLimit: env.RATE_LIMIT,
  trustedProxies: env.TRUSTED_PROXIES,
  logLevel: env.LOG_LEVEL,
}));

export type Settings = z.output<typeof schema>;

/** An empty value means the default. Errors never repeat a value, which may be a secret. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(settingNames.map((name) => [name, environment[name]?.trim() || undefined]));
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  throw new SetupError(result.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join("\n"));
}
