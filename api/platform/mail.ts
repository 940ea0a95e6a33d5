import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Transporter } from "nodemailer";
import type { SendMail } from "./deps.ts";
import { randomCode } from "./ids.ts";
import type { Log } from "./log.ts";
import { DeliveryFailure } from "./outbox/delivery-job.ts";
import type { Settings } from "./settings.ts";

const TIMEOUT_MS = 15_000;

export const MAIL_CONNECTIONS = 8;
/** Connections are kept just long enough for a burst of mail to share them, since opening one costs more than a mail. */
const IDLE_MS = 200;

/** The outbox does the retrying. The host's own options in the address come first. */
const transportOptions = {
  pool: true,
  maxConnections: MAIL_CONNECTIONS,
  maxRequeues: 0,
  connectionTimeout: TIMEOUT_MS,
  greetingTimeout: TIMEOUT_MS,
  socketTimeout: TIMEOUT_MS,
};

function smtpMailer({ smtpUrl, mailFrom }: Settings, log: Log): SendMail {
  const url = new URL(smtpUrl ?? "");
  for (const [name, value] of Object.entries(transportOptions))
    if (!url.searchParams.has(name)) url.searchParams.set(name, `${value}`);
  let transport: Transporter | undefined;
  let underWay = 0;
  let idleTimer: NodeJS.Timeout | undefined;

  function disconnect(): void {
    transport?.close();
    transport = undefined;
  }

  return async ({ to, headers: given = {}, ...mail }) => {
    const { createTransport } = await import("nodemailer");
    // Some mail programs miss an address in a header that is folded.
    const headers = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, { prepared: true, value }]));
    clearTimeout(idleTimer);
    underWay += 1;
    try {
      transport ??= createTransport(url.href);
      await transport.sendMail({ ...mail, headers, from: mailFrom, to: { name: "", address: to } });
    } catch (error) {
      // Only the codes are kept, because the mail server's message may quote the address.
      const { code, responseCode } = error as { code?: string; responseCode?: number };
      // A pasted password such as `ab%41` cannot be told from an encoded one, until the mail server refuses it.
      const advice =
        code === "EAUTH"
          ? "the mail server refused the login in SMTP_URL; percent-encode the password, writing any % as %25"
          : "a mail could not be sent; check SMTP_URL";
      log.warn({ code, responseCode }, advice);
      throw new DeliveryFailure([code, responseCode].filter(Boolean).join(" "));
    } finally {
      underWay -= 1;
      if (underWay === 0) idleTimer = setTimeout(disconnect, IDLE_MS);
    }
  };
}

function folderMailer({ dataDir }: Settings, log: Log): SendMail {
  const folder = join(dataDir, "mail");
  return async ({ to, subject, text }) => {
    const file = join(folder, `${new Date().toISOString().replace(/[:.]/g, "-")}-${randomCode(6)}.txt`);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(file, `To: ${to}\nSubject: ${subject}\n\n${text}\n`);
    log.info({ file }, "SMTP_URL is not set, so a mail was written to a file");
  };
}

export const createMailer = (settings: Settings, log: Log): SendMail =>
  settings.smtpUrl ? smtpMailer(settings, log) : folderMailer(settings, log);
