import type { Deps } from "../platform/deps.ts";
import type { Delivery } from "../platform/outbox/tables.ts";
import { sendResetMail } from "./passwords/reset-and-change.ts";

/** The mails about an account itself, by their `kind` in the outbox. Their `target` is the address. */
export const accountMails: Record<string, (deps: Deps, delivery: Delivery) => Promise<void>> = {
  password_reset: sendResetMail,
};
