import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import type { Bet } from "../../api/contract/schemas/bets.ts";
import { Loaded } from "../data/loaded.tsx";
import { usePoolQuestions } from "../data/pools.ts";
import { refreshAfterChange } from "../data/refresh.ts";
import { useViewer } from "../data/session.ts";
import { useNotify } from "../host/provider.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { useNow } from "../ui/use-now.ts";
import { PoolTable } from "./pool-table.tsx";
import { Sheet } from "./sheet.tsx";
import { usePickSaver } from "./use-pick-saver.ts";

interface PoolPlayProps {
  bet: Bet;
  /** Given while the viewer can still join. */
  onJoin?: () => void;
}

function SheetAndTable({ bet, userId, onJoin }: PoolPlayProps & { userId?: string }): ReactNode {
  const queryClient = useQueryClient();
  const notify = useNotify();
  const isPlaying = Boolean(bet.viewer?.stake);
  const questions = usePoolQuestions(bet);
  const saver = usePickSaver(bet.id, userId, isPlaying);
  const [tab, setTab] = useState<"picks" | "table">(bet.status !== "active" && bet.pool?.leaders ? "table" : "picks");

  // A question locks without a write, so no live update says so.
  const nextLock = bet.pool?.next?.deadline;
  const now = useNow(undefined, nextLock);
  useEffect(() => {
    if (nextLock && now >= Date.parse(nextLock)) void refreshAfterChange(queryClient);
  }, [now, nextLock, queryClient]);

  // The end of the sheet, which says the same, may be far out of view.
  useEffect(() => {
    if (!saver.isFailing) return;
    let hide: (_?: unknown) => void;
    const until = new Promise((resolve) => (hide = resolve));
    notify({ tone: "error", title: "Your picks are not saved yet", detail: "We’ll keep trying.", until });
    return () => hide();
  }, [saver.isFailing, notify]);

  // A failed read must not take away a sheet that is being filled in.
  const sheet = questions.data ? (
    <Sheet {...{ bet, saver, onJoin }} questions={questions.data} />
  ) : (
    <Loaded query={questions} what="the questions">
      {() => null}
    </Loaded>
  );
  if (!bet.viewer && !bet.group?.isPublic) return sheet;
  const tabs = [
    { id: "picks", label: isPlaying ? "Your picks" : "Questions" },
    { id: "table", label: "Table" },
  ] as const;
  return (
    <Tabs label="The pool" tabs={tabs} value={tab} onChange={setTab}>
      <div hidden={tab !== "picks"}>{sheet}</div>
      {tab === "table" && <PoolTable bet={bet} />}
    </Tabs>
  );
}

/** The part of a pool's card that needs more than the bet: the sheet of picks and the table. */
export function PoolPlay(props: PoolPlayProps): ReactNode {
  const { data: viewer, isPending } = useViewer();
  return !isPending && <SheetAndTable key={viewer?.id} userId={viewer?.id} {...props} />;
}
