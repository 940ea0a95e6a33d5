import { databaseFault } from "./database/faults.ts";
import { conflict, type Refusal } from "./errors.ts";

/** For a call that was under way while an account that it names was deleted, or joined to another. */
export const accountChanged = (): Refusal =>
  conflict(
    "account_changed",
    "An account was deleted or joined to another just now, so nothing was done. Please try again.",
  );

const FOREIGN_KEY_VIOLATION = "23503";

export function isMissingUserFault(error: unknown): boolean {
  const fault = databaseFault(error);
  return fault?.code === FOREIGN_KEY_VIOLATION && (fault.constraint?.endsWith("_users_id_fk") ?? false);
}
