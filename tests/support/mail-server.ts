import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback, which keeps what it is sent. */
export async function startMailServer() {
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth({ username, password }, _session, done) {
      mailbox.logins.push({ username, password });
      done(mailbox.refusing ? new Error("Wrong password") : null, { user: username });
    },
    onMailFrom: (_address, _session, done) =>
      done(mailbox.refusing ? Object.assign(new Error("Come back later"), { responseCode: 451 }) : undefined),
    async onData(stream, { envelope }, done) {
      const { from, subject, text, html, headerLines } = await simpleParser(stream);
      mailbox.headers.push(headerLines.map(({ line }) => line).join("\n"));
      mailbox.senders.push(...from.value);
      mailbox.received.push({ to: envelope.rcptTo.map(({ address }) => address), subject, text, html });
      done();
    },
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const mailbox = {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    received: [],
    senders: [],
    /** Each mail's headers, as they were sent. */
    headers: [],
    logins: [],
    refusing: false,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
  return mailbox;
}
