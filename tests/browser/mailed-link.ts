import { expect } from "./fixtures.ts";

/** Waits for a mail to this address whose link has a token of this kind. */
export async function mailedLink(
  mailbox: { received: { to: string[]; text: string }[] },
  email: string,
  prefix: string,
) {
  const pattern = new RegExp(`http\\S+#${prefix}_\\S+`);
  const find = () => mailbox.received.findLast(({ to, text }) => to.includes(email) && pattern.test(text));
  await expect.poll(find, { intervals: [100] }).toBeDefined();
  return pattern.exec(find()?.text ?? "")?.[0] ?? "";
}
