import type { Db } from "../platform/database/database.ts";
import type { Deps } from "../platform/deps.ts";
import { conflict, notFound } from "../platform/errors.ts";
import { seal, unseal } from "../platform/seal.ts";
import { inSpace } from "./channels.ts";
import { restoreSpace } from "./spaces.ts";
import { chatInstallations } from "./tables.ts";

/** Each workspace has its own key, so a row copied to another workspace cannot be decrypted. */
const purposeOf = (spaceId: string): string => `slack installation ${spaceId}`;

export async function saveInstallation({ db, secretKey }: Deps, spaceId: string, installation: object): Promise<void> {
  const sealed = await seal(secretKey, purposeOf(spaceId), JSON.stringify(installation));
  await db.transaction(async (tx) => {
    // This comes first because it waits for an erasure in progress, which would take the new token with it.
    await restoreSpace(tx, { platform: "slack", spaceId });
    await tx
      .insert(chatInstallations)
      .values({ platform: "slack", spaceId, sealed })
      .onConflictDoUpdate({ target: [chatInstallations.platform, chatInstallations.spaceId], set: { sealed } });
  });
}

export async function readInstallation({ db, secretKey }: Deps, spaceId: string): Promise<Record<string, unknown>> {
  const [row] = await db
    .select()
    .from(chatInstallations)
    .where(inSpace(chatInstallations, { platform: "slack", spaceId }));
  if (!row) throw notFound("Potluck is not installed in that workspace.");
  const opened = await unseal(secretKey, purposeOf(spaceId), row.sealed).catch(() => {
    throw conflict(
      "wrong_secret_key",
      "This installation was stored under another SECRET_KEY. Restore that key, or install again.",
    );
  });
  return JSON.parse(opened);
}

/** Returns the workspaces whose installations this key cannot decrypt. */
export async function undecryptableInstallations(db: Db, secretKey: string): Promise<string[]> {
  const locked: string[] = [];
  for (const { spaceId, sealed } of await db.select().from(chatInstallations)) {
    await unseal(secretKey, purposeOf(spaceId), sealed).catch(() => locked.push(spaceId));
  }
  return locked;
}
