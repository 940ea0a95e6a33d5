import { createECDH } from "node:crypto";
import { HOUR_MS } from "../../contract/durations.ts";
import { type Db, onlyRow } from "../../platform/database/database.ts";
import { type Remembered, rememberRecent } from "../../platform/remember-recent.ts";
import type { Settings } from "../../platform/settings.ts";
import { pushKeys } from "../tables.ts";

export const PUSH_CURVE = "prime256v1";

interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

/**
 * Made without `web-push`, which a site that never pushes does not load. `generateKeyPairSync` will not do: Node.js 20
 * freezes for good if it collects garbage while it exports such a key as a JWK.
 */
export function generateVapidKeys(): VapidKeys {
  const pair = createECDH(PUSH_CURVE);
  const publicKey = pair.generateKeys("base64url");
  // Node.js drops a key's leading zeros, and `web-push` takes only all 32 bytes.
  const privateKey = Buffer.from(pair.getPrivateKey("hex").padStart(64, "0"), "hex").toString("base64url");
  return { publicKey, privateKey };
}

/** The keys that sign this site's pushes, made on the first call. Of replicas that race, all get the winner's. */
export async function vapidKeys(db: Db): Promise<VapidKeys> {
  const read = () => db.select({ publicKey: pushKeys.publicKey, privateKey: pushKeys.privateKey }).from(pushKeys);
  const [stored] = await read();
  if (stored) return stored;
  await db
    .insert(pushKeys)
    .values({ id: 1, ...generateVapidKeys() })
    .onConflictDoNothing();
  return onlyRow(await read());
}

/** Whom a push service can contact about this site. It must be an email or HTTPS address. */
function vapidSubject({ contactEmail, publicUrl }: Settings): string {
  if (contactEmail) return `mailto:${contactEmail}`;
  return publicUrl.startsWith("https:") ? publicUrl : `mailto:potluck@${new URL(publicUrl).hostname}`;
}

const SERVICES_REMEMBERED = 32;
const recentHeaders = new WeakMap<Db, Remembered<string>>();

/** The `Authorization` header for a subscription's push service. It serves for an hour, as Apple's service asks. */
export function vapidAuthorization(db: Db, settings: Settings, endpoint: string): Promise<string> {
  const remembered = recentHeaders.get(db) ?? rememberRecent<string>(SERVICES_REMEMBERED);
  recentHeaders.set(db, remembered);
  const service = new URL(endpoint).origin;
  return remembered(`${service} ${Math.floor(Date.now() / HOUR_MS)}`, async () => {
    const { publicKey, privateKey } = await vapidKeys(db);
    const { getVapidHeaders } = await import("web-push");
    return getVapidHeaders(service, vapidSubject(settings), publicKey, privateKey, "aes128gcm").Authorization;
  });
}
