import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { boundedQueue } from "../../platform/bounded-queue.ts";

/** One of OWASP's settings, at 32 MB a hash. Each hash records its own, so these can be raised. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

/** Two of Node's four worker threads, so that files, name look-ups and compression never wait behind a flood. */
export const hashing = { atOnce: 2, waiting: 200 };
export const hashQueue = boundedQueue({
  ...hashing,
  whenFull: "Too many people are signing in at once. Try again shortly.",
});
const scryptKey = promisify<string, Buffer, number, ScryptOptions, Buffer>(scrypt);

/** Keyboards differ in how they compose "é", and the person typed the same password on both. */
const derive = (password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> =>
  hashQueue(() => scryptKey(password.normalize("NFKC"), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }));

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64url"), key.toString("base64url")].join("$");
}

/** With no hash it does the same work, so the time taken does not tell who has an account. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  if (!hash) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const derived = await derive(password, Buffer.from(salt, "base64url"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
