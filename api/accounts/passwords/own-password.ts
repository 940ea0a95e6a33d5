import type { Deps } from "../../platform/deps.ts";
import { invalid, Refusal } from "../../platform/errors.ts";
import { type AttemptKind, countAttempt } from "../attempts.ts";
import type { UserRow } from "../tables.ts";
import { passwordMatches } from "./hashing.ts";

/** Checks the password before a grave change. An account that has none passes on its session alone. */
export async function requireOwnPassword(
  deps: Deps,
  { id, email, passwordHash }: UserRow,
  attempt: AttemptKind,
  password: string | null | undefined,
): Promise<void> {
  if (!passwordHash) return;
  if (!password) throw invalid("password", "Password is required");
  await countAttempt(deps, attempt, email ?? id);
  // The status is not 401, because that tells a client that its session has ended.
  if (!(await passwordMatches(password, passwordHash))) {
    throw new Refusal(403, "wrong_password", "That is not your password.", { field: "password" });
  }
}
