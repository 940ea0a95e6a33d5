import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
import type { Sql } from "postgres";
import { SMTPServer } from "smtp-server";
import { runLoad } from "./load.ts";
import type { Site } from "./site.ts";

export interface Recipients {
  /** What makes a server send here. */
  settings: Record<string, string>;
  received: { mail: number; push: number };
  /** Gives each of these sessions a push subscription, and everyone on the site a confirmed address. */
  subscribe(site: Site, database: Sql, tokens: string[]): Promise<void>;
  close(): void;
}

/** A mail server and a push service on loopback. They only count, since they share their cores with the server. */
export async function startRecipients(): Promise<Recipients> {
  const received = { mail: 0, push: 0 };
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    onData(stream: Readable, _session: unknown, done: () => void) {
      stream.resume().on("end", () => {
        received.mail += 1;
        done();
      });
    },
  }).listen(0, "127.0.0.1");
  const push = createServer((request, response) => {
    received.push += 1;
    request.resume().on("end", () => response.writeHead(201).end());
  }).listen(0, "127.0.0.1");
  await Promise.all([once(smtp, "listening"), once(push, "listening")]);
  const [smtpPort, pushPort] = [smtp, push].map((server) => (server.address() as AddressInfo).port);
  const origin = `http://127.0.0.1:${pushPort}`;

  return {
    settings: { SMTP_URL: `smtp://127.0.0.1:${smtpPort}`, OUTBOUND_ALLOW: origin },
    received,
    async subscribe(site, database, tokens) {
      const keys = {
        p256dh: createECDH("prime256v1").generateKeys("base64url"),
        auth: randomBytes(16).toString("base64url"),
      };
      const waiting = [...tokens];
      await runLoad(site.origin, 3600, async (sendRequest) => {
        const token = waiting.pop();
        const body = { endpoint: `${origin}/${waiting.length}`, keys };
        return token !== undefined && sendRequest({ path: "/api/push/subscriptions", token, body });
      });
      await database`update users set email = lower(id) || '@example.com', email_status = 'confirmed'`;
      await database`analyze`;
    },
    close() {
      smtp.close();
      push.close();
    },
  };
}
