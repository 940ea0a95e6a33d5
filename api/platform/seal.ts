import { CompactEncrypt, compactDecrypt } from "jose";
import { deriveSecret } from "./secret-key.ts";

const keyFor = (secretKey: string, purpose: string): Buffer =>
  Buffer.from(deriveSecret(secretKey, purpose), "base64url");

/** Encrypts a secret that must be read back, so that a copy of the database alone does not give it away. */
export const seal = (secretKey: string, purpose: string, text: string): Promise<string> =>
  new CompactEncrypt(Buffer.from(text))
    .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
    .encrypt(keyFor(secretKey, purpose));

/** Rejects if it was sealed with another key, or for another purpose. */
export async function unseal(secretKey: string, purpose: string, sealed: string): Promise<string> {
  const { plaintext } = await compactDecrypt(sealed, keyFor(secretKey, purpose));
  return Buffer.from(plaintext).toString();
}
