import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "./errors.ts";
import { digest } from "./ids.ts";
import type { Settings } from "./settings.ts";

export const secretKeyFile = (settings: Settings): string => join(settings.dataDir, "secret.key");

/** `SECRET_KEY`, or else a key that is generated once and kept in the data folder. */
export function loadSecretKey(settings: Settings): string {
  if (settings.secretKey) return settings.secretKey;
  const file = secretKeyFile(settings);
  if (!existsSync(file)) {
    mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
    // Linked into place whole, so that of two processes starting together both read the winner's key.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch {
      if (!existsSync(file)) writeFileSync(file, readFileSync(draft), { mode: 0o600, flush: true });
    }
    rmSync(draft);
  }
  const key = readFileSync(file, "utf8").trim();
  // A crash can leave a file that holds only zero bytes.
  if (/^\0*$/.test(key))
    throw new SetupError(`${file} is empty. Put the key back, or delete the file to get a new one.`);
  return key;
}

/** A separate secret for each use, so that leaking one gives away no other. */
export const deriveSecret = (secretKey: string, purpose: string): string =>
  createHmac("sha256", secretKey).update(purpose).digest("base64url");

export const sameSecret = (given: string, expected: string): boolean =>
  timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(expected)));

/** The token with which the bots authenticate to the API. */
export const serviceTokenOf = (settings: Settings, secretKey: string): string =>
  settings.serviceToken ?? deriveSecret(secretKey, "service token");
