import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createClient } from "./client.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function clientAnswering(answer) {
  const calls = [];
  const fetch = (url, init) => {
    calls.push({ url, at: Date.now(), key: init.headers["idempotency-key"] });
    return answer(init);
  };
  return { calls, api: createClient({ baseUrl: "/api", fetch }) };
}

async function failureOf(call) {
  const failure = call.catch((error) => error);
  await vi.runAllTimersAsync();
  return failure;
}

test("a create is retried three times, after 1, 2 and 4 seconds, with one key", async () => {
  const crash = { error: "Server error. Please try again later.", code: "server_error" };
  const { api, calls } = clientAnswering(() => Response.json(crash, { status: 500 }));
  const error = await failureOf(api("POST /bets", { body: {} }));
  expect(error.message).toBe("Server error. Please try again later.");
  expect(calls.map(({ at }) => at - calls[0].at)).toEqual([0, 1000, 3000, 7000]);
  expect(new Set(calls.map(({ key }) => key)).size).toBe(1);
});

test("an unanswered change is repeated for as long as its caller likes, and is never called failed", async () => {
  const { api, calls } = clientAnswering(() => new Response("Bad gateway", { status: 502 }));
  const keepTrying = vi.fn().mockResolvedValueOnce(true).mockResolvedValue(false);
  const error = await failureOf(api("POST /wallet/deposit", { body: { amount: 5 }, keepTrying }));
  expect(error).toMatchObject({ isOutcomeUnknown: true, message: "We don’t know yet whether that went through." });
  expect(calls.map(({ at }) => at - calls[0].at)).toEqual([0, 500, 2000, 2000]);
  expect(new Set(calls.map(({ key }) => key)).size).toBe(1);
});

test("a refusal is not retried, and carries its code and field", async () => {
  const { api, calls } = clientAnswering(() =>
    Response.json({ error: "No", code: "invalid", field: "question" }, { status: 400 }),
  );
  expect(await failureOf(api("POST /bets", { body: {} }))).toMatchObject({
    status: 400,
    code: "invalid",
    field: "question",
  });
  expect(calls).toHaveLength(1);
});

test("a call with no answer gives up after 20 seconds", async () => {
  const { api, calls } = clientAnswering(
    ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject)),
  );
  expect(await failureOf(api("GET /wallet"))).toMatchObject({ status: 0, code: "timeout" });
  expect(Date.now() - calls[0].at).toBe(20_000);
});

test("ids and searches stay text in the address", async () => {
  const { api, calls } = clientAnswering(() => Response.json({}));
  await api("GET /users/{id}/bets", { params: { id: "a/b?" }, query: { search: "R&D #1", page: undefined } });
  expect(calls[0].url).toBe("/api/users/a%2Fb%3F/bets?search=R%26D+%231");
});

test("a sync is retried five times, from 2 seconds growing by half", async () => {
  const { api, calls } = clientAnswering(() => Promise.reject(new TypeError("Failed to fetch")));
  await failureOf(api("POST /users/sync", { body: {} }));
  expect(calls.slice(1).map(({ at }, index) => at - calls[index].at)).toEqual([2000, 3000, 4500, 6750, 10_125]);
});
