import { vi } from "vitest";

/** The first call to a matching address reaches the API, and loses its answer. */
export function fetchLosingAnAnswer(world, address, afterFirst?) {
  let isFirst = true;
  return async (url, init) => {
    const response = await world.app.request(url, init);
    if (!isFirst || !address.test(url)) return response;
    isFirst = false;
    await afterFirst?.(response);
    // This skips the pause before the repeat.
    vi.useFakeTimers({ toFake: ["setTimeout"] });
    setImmediate(() => vi.runOnlyPendingTimers().useRealTimers());
    throw new TypeError("connection reset");
  };
}
