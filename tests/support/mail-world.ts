import { randomUUID } from "node:crypto";
import { afterAll } from "vitest";
import { mailDelivery } from "../../api/notifications/mail.ts";
import { startMailServer } from "./mail-server.ts";
import { worldForFile } from "./world.ts";

export const password = "correct horse";
export const newAddress = () => `${randomUUID()}@example.com`;
export const tokenIn = ({ text }) => /#(\w{3}_\S+)/.exec(text)?.[1];

/** A world for a file's tests, whose mail goes to a real SMTP server. */
export async function mailWorldForFile(environment = {}) {
  const mailbox = await startMailServer();
  afterAll(() => mailbox.close());
  const world = worldForFile({ SMTP_URL: mailbox.url, ...environment });

  /** Sends what is due, and takes this address's mail out of the mailbox. */
  async function mailTo(email) {
    await mailDelivery.run(world.deps);
    const theirs = mailbox.received.filter(({ to }) => to.includes(email));
    mailbox.received = mailbox.received.filter((mail) => !theirs.includes(mail));
    return theirs;
  }

  async function askForLink(endpoint, email) {
    await mailTo(email);
    await world.visitor(endpoint, { body: { email } });
    return tokenIn((await mailTo(email))[0] ?? {});
  }

  return {
    world,
    mailTo,
    signInToken: (email) => askForLink("POST /auth/email-link/send", email),
    resetToken: (email) => askForLink("POST /auth/forgot-password", email),
    confirm: async (email) =>
      world.visitor("POST /auth/confirm-email", { body: { token: tokenIn((await mailTo(email)).at(-1)) } }),
    register: async (email) =>
      world.playerOf(await world.visitor("POST /auth/register", { body: { name: "Ana", email, password } })),
    logIn: (email) => world.visitor("POST /auth/login", { body: { email, password } }),
  };
}
