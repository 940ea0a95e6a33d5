import { afterAll, expect, test } from "vitest";
import { startMailServer } from "../../tests/support/mail-server.ts";
import { parseEnvFile } from "./env-file.ts";
import { createLog } from "./log.ts";
import { createMailer, MAIL_CONNECTIONS } from "./mail.ts";
import { readSettings } from "./settings.ts";

const mailbox = await startMailServer();
afterAll(() => mailbox.close());
const logLines = [];

function sendWith(line) {
  const settings = readSettings(parseEnvFile(Buffer.from(`SMTP_URL=${mailbox.url}\n${line}`)));
  const sendMail = createMailer(settings, createLog(settings, { write: (line) => logLines.push(line) }));
  return sendMail({ to: "ana@example.com", subject: "Hello", text: "Hello" });
}
const sendAs = (login) => sendWith(`SMTP_URL=${mailbox.url.replace("//", `//${login}@`)}`);

test.each([
  ['"Thursday Club" <bets@example.com>', "Thursday Club"],
  ['"Club #1, Leeds" <bets@example.com> # the sender', "Club #1, Leeds"],
  ["“Thursday Club” <bets@example.com>", "Thursday Club"],
  ["'Thursday Club' <bets@example.com>", "Thursday Club"],
  ['"Thursday Club <bets@example.com>"', "Thursday Club"],
  ["Jo's Café <bets@example.com>", "Jo's Café"],
])("MAIL_FROM=%s is the sender", async (value, name) => {
  await sendWith(`MAIL_FROM=${value}`);
  expect(mailbox.senders.at(-1)).toEqual({ name, address: "bets@example.com" });
});

test.each([
  ["a%2Fb%23c%25", "a/b#c%"],
  ["100%sure", "100%sure"],
  ["50%^p@ss:w=rd", "50%^p@ss:w=rd"],
])("the password written as %s reaches the mail server whole", async (written, password) => {
  await sendAs(`me%40example.com:${written}`);
  expect(mailbox.logins.at(-1)).toEqual({ username: "me@example.com", password });
});

test("a burst of mail shares its connections", async () => {
  const settings = readSettings({ SMTP_URL: mailbox.url.replace("//", "//burst:password@") });
  const sendMail = createMailer(settings, createLog(settings));
  const mail = { to: "burst@example.com", subject: "Hello", text: "Hello" };
  await Promise.all(Array.from({ length: 2 * MAIL_CONNECTIONS }, () => sendMail(mail)));
  expect(mailbox.received.filter(({ to }) => to.includes(mail.to))).toHaveLength(2 * MAIL_CONNECTIONS);
  expect(mailbox.logins.filter(({ username }) => username === "burst")).toHaveLength(MAIL_CONNECTIONS);
});

test("when a password that was read as percent-encoded is refused, the log says how to write a %", async () => {
  mailbox.refusing = true;
  await expect(sendAs("me:hunter%42")).rejects.toThrow("EAUTH");
  expect(logLines).toEqual([expect.stringContaining("%25")]);
  expect(logLines.join()).not.toContain("hunter");
});
