import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import type { BetPick, PoolAnswers } from "../../api/contract/kinds/kind.ts";
import { isSameResult } from "../../api/contract/kinds/kinds.ts";
import type { PoolQuestion } from "../../api/contract/schemas/pools.ts";
import { DRAFT_KEY_PREFIX, withStorage } from "../bet-draft/draft-storage.ts";
import { storeBet } from "../data/bets.ts";
import { wasRefused } from "../data/error-message.ts";
import { questionsKey } from "../data/pools.ts";
import { refreshAfterChange } from "../data/refresh.ts";
import { useApi } from "../host/provider.tsx";

const RETRY_MS = 3000;

export interface PickSaver {
  /** Picks that the server is not known to have. They are kept in the tab's storage, and so outlive a reload. */
  unsaved: PoolAnswers;
  /** The last try failed, and another will follow. */
  isFailing: boolean;
  /** The picks that the API turned down, by question. */
  refused: Record<string, { pick: BetPick; why: string }>;
  pick: (questionId: number, pick: BetPick) => void;
}

/** A visitor's picks pass to whoever they sign in as. A player's are shown to nobody else. */
function readKept(storageKey: string, userId: string | undefined): PoolAnswers {
  const kept: { userId?: string; picks: PoolAnswers } | null | undefined = withStorage((storage) =>
    JSON.parse(storage.getItem(storageKey) ?? "null"),
  );
  return kept && (kept.userId ?? userId) === userId ? kept.picks : {};
}

/** Saves picks as they are made, one call at a time so that they arrive in order. Until the viewer has joined, they wait. */
export function usePickSaver(betId: string, userId: string | undefined, isPlaying: boolean): PickSaver {
  const api = useApi();
  const queryClient = useQueryClient();
  const storageKey = `${DRAFT_KEY_PREFIX}picks:${betId}`;
  const [unsaved, setUnsaved] = useState(() => readKept(storageKey, userId));
  const [refused, setRefused] = useState<PickSaver["refused"]>({});
  const [failures, setFailures] = useState(0);
  const queue = useRef({ picks: unsaved, isSending: false });

  function keep(picks: PoolAnswers): void {
    queue.current.picks = picks;
    withStorage((storage) => storage.setItem(storageKey, JSON.stringify({ userId, picks })));
    setUnsaved(picks);
  }

  /** A pick that was changed while its call was under way stays in the queue. */
  const settle = (sent: PoolAnswers): void =>
    keep(Object.fromEntries(Object.entries(queue.current.picks).filter(([id, pick]) => !isSameResult(pick, sent[id]))));

  async function send(picks: PoolAnswers): Promise<void> {
    try {
      const call = { params: { id: betId }, body: { picks }, keepTrying: async () => false };
      const { bet } = await api("PUT /bets/{id}/picks", call);
      // A read that began before the save would bring the old picks back.
      const queryKey = questionsKey(betId);
      const wasReading = queryClient.isFetching({ queryKey }) > 0;
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData<PoolQuestion[]>(queryKey, (questions) =>
        questions?.map((each) =>
          each.id in picks ? { ...each, pick: picks[each.id] ?? null, canPick: bet.hidden } : each,
        ),
      );
      if (wasReading) void queryClient.invalidateQueries({ queryKey });
      storeBet(queryClient, bet);
    } catch (error) {
      if (!wasRefused(error) || error.status === 401 || error.status === 429) throw error;
      const entries = Object.entries(picks);
      if (entries.length > 1) {
        // A call saves all or nothing, so one locked question would take the others with it. Halving finds it.
        const half = Math.ceil(entries.length / 2);
        await send(Object.fromEntries(entries.slice(0, half)));
        return send(Object.fromEntries(entries.slice(half)));
      }
      const why = error.code === "question_closed" ? "It locked before your pick arrived." : error.message;
      for (const [id, pick] of entries) setRefused((earlier) => ({ ...earlier, [id]: { pick, why } }));
      void refreshAfterChange(queryClient);
    }
    settle(picks);
  }

  async function flush(): Promise<void> {
    if (!isPlaying || queue.current.isSending) return;
    queue.current.isSending = true;
    try {
      while (Object.keys(queue.current.picks).length > 0) await send(queue.current.picks);
      setFailures(0);
    } catch {
      setFailures((count) => count + 1);
    }
    queue.current.isSending = false;
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: It runs on joining, and again after each failure.
  useEffect(() => {
    const timer = setTimeout(flush, failures > 0 ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [isPlaying, failures]);

  const isAtRisk = isPlaying && Object.keys(unsaved).length > 0;
  useEffect(() => {
    if (!isAtRisk) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [isAtRisk]);

  return {
    unsaved,
    refused,
    isFailing: failures > 0 && isAtRisk,
    pick(questionId, pick) {
      keep({ ...queue.current.picks, [questionId]: pick });
      setRefused(({ [questionId]: _, ...others }) => others);
      void flush();
    },
  };
}
