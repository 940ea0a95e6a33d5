import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { boundedQueue } from "../../platform/bounded-queue.ts";

/** These scrypt costs are one of OWASP's choices, at 32 MB a hash. Each hash records its own, so they can be raised. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

/**
 * Hashing uses at most two of Node's four worker threads, so a flood of sign-ins cannot block files, DNS or
 * compression.
 */
export const hashing = { atOnce: 2, waiting: 200 };
export const hashQueue = boundedQueue({
  ...hashing,
  whenFull: "Too many people are signing in at once. Try again shortly.",
});
const scryptKey = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

/** The password is normalised first, because keyboards encode letters such as "é" in different ways. */
const derive = (password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> =>
  hashQueue(() => scryptKey(password.normalize("NFKC"), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }));

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64url"), key.toString("base64url")].join("$");
}

/** Does the same work when there is no hash, so the time taken does not reveal who has an account. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const derived = await derive(password, Buffer.from(salt, "base64url"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
