import { and, eq, isNotNull, isNull, or } from "drizzle-orm";
import { users } from "../../../accounts/tables.ts";
import { notFound } from "../../../platform/errors.ts";
import type { Call } from "../../../platform/http/call.ts";
import { pictures } from "../tables.ts";

const headers = {
  "content-type": "image/webp",
  // An id's bytes never change. No shared cache may keep them, since they need a session and can be deleted.
  "cache-control": "private, max-age=86400, immutable",
  "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  "cross-origin-resource-policy": "same-origin",
  "x-robots-tag": "noindex",
};

/** Holding a posted picture's id is what lets someone see it, as with a bet. Until then it is its owner's alone. */
export async function servePicture(
  { deps, caller, params, http }: Call<"GET /pictures/{id}">,
  size: "image" | "thumbnail",
): Promise<Response> {
  const maySee = or(isNotNull(pictures.commentId), eq(pictures.ownerId, caller.userId));
  const [found] = await deps.db
    .select({ bytes: pictures[size] })
    .from(pictures)
    .innerJoin(users, eq(users.id, pictures.ownerId))
    .where(and(eq(pictures.id, params.id), maySee, isNull(users.suspendedAt)));
  if (!found) throw notFound("There is no such picture. It may have been deleted.");
  return http.body(new Uint8Array(found.bytes), 200, headers);
}
