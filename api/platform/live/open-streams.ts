import type { ServerResponse } from "node:http";
import { Refusal } from "../errors.ts";
import type { Settings } from "../settings.ts";
import { createAudiences } from "./audiences.ts";
import type { LiveHub } from "./hub.ts";
import { encode, eventStream, type Stream } from "./stream.ts";

/** These count for each replica. The stream of a phone that lost its network counts until the system notices, minutes later. */
export const maxStreams = { account: 30, address: 2000, replica: 10_000 } as const;

const retryLater = { retryAfterSeconds: 30 };
const ALIVE = encode({ type: "alive" });

interface StreamRequest {
  caller: { userId: string; sessionId: string } | null;
  address: string;
  /** Absent for a call made in-process. */
  outgoing?: ServerResponse;
  ids: readonly string[];
  /** Read after subscribing, so that no change can fall between the two. */
  readVersions(): Promise<Record<string, number>>;
}

export interface OpenStreams {
  open(request: StreamRequest): Promise<Response>;
  /** Sends `alive` on every stream, then ends those whose sessions `findActiveSessions` does not return. */
  keepAlive(findActiveSessions: (sessionIds: string[]) => Promise<Set<string>>): Promise<void>;
}

export function createOpenStreams(hub: LiveHub, { rateLimit }: Settings): OpenStreams {
  const audiences = createAudiences(hub);
  const sessionOf = new Map<Stream, string | undefined>();
  /** How many streams each account and each address has open. */
  const openCounts = new Map<string, number>();

  function count(holder: string | undefined, change: 1 | -1): void {
    if (holder && openCounts.set(holder, (openCounts.get(holder) ?? 0) + change).get(holder) === 0)
      openCounts.delete(holder);
  }

  function requireRoom(holder: string | undefined, kind: "account" | "address"): void {
    if (!rateLimit || !holder || (openCounts.get(holder) ?? 0) < maxStreams[kind]) return;
    const message = `One ${kind} can have at most ${maxStreams[kind].toLocaleString("en-US")} live streams open.`;
    throw new Refusal(429, "rate_limited", message, retryLater);
  }

  function admit({ caller, address, outgoing, ids }: StreamRequest): ReturnType<typeof eventStream> {
    requireRoom(caller?.userId, "account");
    requireRoom(address, "address");
    if (sessionOf.size >= maxStreams.replica) {
      throw new Refusal(503, "busy", "This server has all the live streams that it can hold.", retryLater);
    }
    const { stream, response } = eventStream(outgoing, () => {
      sessionOf.delete(stream);
      for (const holder of [caller?.userId, address]) count(holder, -1);
      for (const id of ids) audiences.leave(id, stream);
    });
    sessionOf.set(stream, caller?.sessionId);
    for (const holder of [caller?.userId, address]) count(holder, 1);
    return { stream, response };
  }

  return {
    async open(request) {
      const { stream, response } = admit(request);
      try {
        await Promise.all(request.ids.map((id) => audiences.join(id, stream)));
        stream.send(encode({ type: "ready", versions: await request.readVersions() }));
        return response;
      } catch (error) {
        stream.end();
        throw error;
      }
    },
    async keepAlive(findActiveSessions) {
      const streams = [...sessionOf];
      for (const [stream] of streams) stream.send(ALIVE);
      const active = await findActiveSessions([...new Set(streams.flatMap(([, sessionId]) => sessionId ?? []))]);
      for (const [stream, sessionId] of streams) if (sessionId && !active.has(sessionId)) stream.end();
    },
  };
}
