import { join, resolve } from "node:path";
import { z } from "zod";
import { limits } from "../contract/limits.ts";
import { botSettingsOf, botVariables, requireWholeSlackMode } from "./bot-settings.ts";
import { SetupError } from "./errors.ts";
import {
  address,
  addressWithPassword,
  amountInCents,
  folder,
  issuer,
  listOf,
  onOff,
  onOffOrCents,
  origin,
  wholeNumber,
} from "./setting-schemas.ts";

const DAY_SECONDS = 86_400;
const windowSeconds = wholeNumber(1, 365 * DAY_SECONDS);
const megabytes = wholeNumber(0, 100_000_000);
const logLevels = ["debug", "info", "warn", "error", "silent"] as const;

const variables = z.object({
  PORT: wholeNumber(1, 65_535).default(3000),
  HOST: z
    .string()
    .regex(/^[\w.:%-]+$/, "must be a name or address of this machine, such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
  PUBLIC_URL: origin.optional(),
  DATA_DIR: folder.default("./data"),
  DATABASE_URL: addressWithPassword(["postgres", "postgresql"], "postgres://user:password@host/potluck").optional(),
  SECRET_KEY: z.string().min(16, "must be at least 16 characters long").optional(),
  BACKUP_DIR: folder.optional(),
  BACKUP_KEEP: wholeNumber(0, 3650).default(7),
  STORAGE_LIMIT_MB: megabytes.optional(),
  ACCOUNT_STORAGE_LIMIT_MB: megabytes.default(1000),
  SIGNUP: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["open", "invite"], "must be open or invite"))
    .default("open"),
  WELCOME_BALANCE: amountInCents
    .refine((cents) => cents <= 100 * limits.maxDepositCents, "can be at most 1,000,000")
    .default(10_000),
  TOP_UPS: onOffOrCents.default("on"),
  DISPUTE_WINDOW_SECONDS: windowSeconds.default(3 * DAY_SECONDS),
  VOTE_WINDOW_SECONDS: windowSeconds.default(3 * DAY_SECONDS),
  RESOLVE_GRACE_SECONDS: windowSeconds.default(7 * DAY_SECONDS),
  OIDC_ISSUER: issuer.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  SMTP_URL: addressWithPassword(["smtp", "smtps"], "smtps://user:password@mail.example.com").optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, "must be a sender like Potluck <bets@example.com>")
    .optional(),
  MESSAGE_DELAY_SECONDS: wholeNumber(0, 50).default(10),
  OUTBOUND_ALLOW: listOf(origin).default([]),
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
  storageLimitMb: env.STORAGE_LIMIT_MB ?? (env.DATABASE_URL ? undefined : 10_000),
  accountStorageLimitMb: env.ACCOUNT_STORAGE_LIMIT_MB,
  inviteOnly: env.SIGNUP === "invite",
  welcomeCents: env.WELCOME_BALANCE,
  /** A number is the cents that one account may add in a week. */
  /** Null when there is no limit, and 0 when top-ups are off. */
  weeklyTopUpCents: env.TOP_UPS === "on" ? null : env.TOP_UPS === "off" ? 0 : env.TOP_UPS,
  disputeWindowMs: env.DISPUTE_WINDOW_SECONDS * 1000,
  voteWindowMs: env.VOTE_WINDOW_SECONDS * 1000,
  resolveGraceMs: env.RESOLVE_GRACE_SECONDS * 1000,
  oidc:
    env.OIDC_ISSUER && env.OIDC_CLIENT_ID
      ? { issuer: env.OIDC_ISSUER, clientId: env.OIDC_CLIENT_ID, clientSecret: env.OIDC_CLIENT_SECRET }
      : undefined,
  smtpUrl: env.SMTP_URL,
  mailFrom: env.MAIL_FROM ?? `Potluck <potluck@${new URL(env.PUBLIC_URL ?? "http://localhost").hostname}>`,
  messageDelayMs: env.MESSAGE_DELAY_SECONDS * 1000,
  outboundAllow: env.OUTBOUND_ALLOW,
  contactEmail: env.CONTACT_EMAIL,
  socialLinks: env.SOCIAL_LINKS,
  federationOrigins: env.FEDERATION_ORIGINS,
  ...botSettingsOf(env),
  rateLimit: env.RATE_LIMIT,
  trustedProxies: env.TRUSTED_PROXIES,
  logLevel: env.LOG_LEVEL,
}));

export type Settings = z.output<typeof schema>;

/**
 * Values that cannot be what their writer meant. Taken literally, a command would make a secret of public text.
 * The patterns are narrow, so that a random password with a `$` or a backtick in it passes.
 */
const mistakes: [RegExp, string][] = [
  [
    /^\$\(.+\)($|\/)|^`[a-z].*`$/,
    "holds a command, but Potluck runs no commands. Run it yourself, and paste what it prints",
  ],
  [
    /\$\{[A-Z_][A-Z\d_]+(:?[-?].*)?\}|^\$(HOME|PWD|[A-Z]+_[A-Z_]+)($|\/)|^%[A-Z_]+%[/\\]/,
    "names a variable, but Potluck does not fill in variables. Write the value itself",
  ],
  [/\uFFFD/, "holds bytes that are not valid Unicode. Save .env as UTF-8"],
];

/** An empty value means the default. Errors never repeat a value, which may be a secret. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(settingNames.map((name) => [name, environment[name]?.trim() || undefined]));
  const found = settingNames.flatMap((name) =>
    mistakes.filter(([pattern]) => pattern.test(given[name] ?? "")).map(([, message]) => `${name} ${message}.`),
  );
  if (found.length > 0) throw new SetupError(found.join("\n"));
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  throw new SetupError(result.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}.`).join("\n"));
}
