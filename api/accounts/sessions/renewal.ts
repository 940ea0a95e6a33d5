import { and, gt, inArray, sql } from "drizzle-orm";
import type { SessionKind } from "../../contract/vocabulary.ts";
import { dbNow } from "../../platform/database/clock.ts";
import type { Db } from "../../platform/database/database.ts";
import type { DueJob } from "../../platform/due-work.ts";
import { sessions } from "../tables.ts";

const DAY_SECONDS = 86_400;

/** A sliding lifetime counts from the last use. */
export const lifetimes: Record<SessionKind, { seconds: number; slides: boolean }> = {
  web: { seconds: 90 * DAY_SECONDS, slides: true },
  embed: { seconds: 30 * DAY_SECONDS, slides: true },
  chat: { seconds: 15 * 60, slides: false },
  // A key lasts no longer unused than the web session that creates it.
  apiKey: { seconds: 90 * DAY_SECONDS, slides: true },
};

/** A batch is small enough that a request which needs one of its rows does not notice the lock. */
const SESSIONS_PER_STATEMENT = 500;

interface SessionUse {
  sessionId: string;
  at: string;
  idleSeconds: number;
}

/** The columns to select from `sessions` to make a `SessionUse`. */
export const useColumns = {
  at: sql<string>`${dbNow}::text`,
  idleSeconds: sql<number>`date_part('epoch', ${dbNow} - last_used_at)`,
};

/** A session's use is recorded at most once a minute, so that most requests write nothing. */
export const isWorthRecording = ({ idleSeconds }: SessionUse): boolean => idleSeconds > 60;

const slidingSeconds = sql.raw(
  `case kind ${Object.entries(lifetimes)
    .map(([kind, { seconds, slides }]) => `when '${kind}' then ${slides ? seconds : "null"}`)
    .join(" ")} end`,
);

/** Skips locked rows, because waiting for one while holding hundreds of locks could deadlock. */
export async function writeUses(db: Db, uses: readonly SessionUse[]): Promise<void> {
  if (uses.length === 0) return;
  const times = JSON.stringify(Object.fromEntries(uses.map(({ sessionId, at }) => [sessionId, at])));
  // The maps are subqueries, so that each is built once and not for every row.
  const at = sql`greatest(last_used_at, ((select ${times}::text::jsonb) ->> id)::timestamptz)`;
  await db.execute(sql`
    with used as (
      update sessions set last_used_at = ${at},
        expires_at = coalesce(${at} + make_interval(secs => ${slidingSeconds}), expires_at)
      where id = any(array(select id from sessions
        where id = any(array(select json_object_keys(${times}::text::json))) for no key update skip locked))
      returning user_id, last_used_at)
    update users set last_active_at = greatest(last_active_at,
      ((select jsonb_object_agg(user_id, last_used_at order by last_used_at) from used) ->> id)::timestamptz)
    where id = any(array(select id from users
      where id = any(array(select user_id from used)) for no key update skip locked))`);
}

const unwritten = new WeakMap<Db, Map<string, SessionUse>>();

/**
 * Queues the use for a background write, since most requests are over a minute apart and a commit would slow each. A
 * lost write is made up for by the next use, and shortens the session by a week at most.
 */
export async function recordUse(db: Db, use: SessionUse): Promise<void> {
  if (use.idleSeconds > 7 * DAY_SECONDS) await writeUses(db, [use]);
  else unwritten.set(db, (unwritten.get(db) ?? new Map()).set(use.sessionId, use));
}

/** Writes the session uses that this replica has queued. */
export const sessionUseWriter: DueJob = {
  name: "uses of sessions",
  everyMs: 250,
  async run({ db }) {
    const uses = [...(unwritten.get(db)?.values() ?? [])];
    unwritten.delete(db);
    while (uses.length > 0) await writeUses(db, uses.splice(0, SESSIONS_PER_STATEMENT));
  },
};

/** Records a use of each session, so someone who only watches stays online. Returns the ids that have not expired. */
async function renew(db: Db, sessionIds: string[]): Promise<string[]> {
  const live = await db
    .select({ sessionId: sessions.id, ...useColumns })
    .from(sessions)
    .where(and(inArray(sessions.id, sessionIds), gt(sessions.expiresAt, dbNow)));
  await writeUses(db, live.filter(isWorthRecording));
  return live.map(({ sessionId }) => sessionId);
}

/** Renews the sessions behind this replica's live streams, in batches. */
export const liveHeartbeat: DueJob = {
  name: "heartbeat of live streams",
  // Proxies drop a connection that is silent for a minute, so this must be shorter.
  everyMs: 45_000,
  run: ({ db, streams }) =>
    streams.keepAlive(async (sessionIds) => {
      const live = new Set<string>();
      for (let start = 0; start < sessionIds.length; start += SESSIONS_PER_STATEMENT) {
        for (const id of await renew(db, sessionIds.slice(start, start + SESSIONS_PER_STATEMENT))) live.add(id);
      }
      return live;
    }),
};
