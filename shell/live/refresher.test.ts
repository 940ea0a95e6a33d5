import { QueryClient } from "@tanstack/react-query";
import { expect, onTestFinished, test, vi } from "vitest";
import { createRefresher } from "./refresher.ts";

test("updates that arrive during the random delay cause one refetch, after it", () => {
  vi.useFakeTimers();
  const random = vi.spyOn(Math, "random").mockReturnValue(0.5);
  onTestFinished(() => {
    vi.useRealTimers();
    random.mockRestore();
  });
  const queryClient = new QueryClient();
  queryClient.setQueryData(["bet", "bet_1"], { id: "bet_1", version: 2 });
  const read = vi.spyOn(queryClient, "invalidateQueries");
  const refresher = createRefresher(queryClient);

  for (const version of [2, 3, 4]) {
    refresher.bet("bet_1", version, 6000);
    vi.advanceTimersByTime(1000);
  }
  expect(read).not.toHaveBeenCalled();
  vi.advanceTimersByTime(10_000);
  expect(read).toHaveBeenCalledOnce();
  expect(queryClient.getQueryState(["bet", "bet_1"]).isInvalidated).toBe(true);
});
