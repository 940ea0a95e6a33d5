import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectRefusal, worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile();
const { defaults, cases } = JSON.parse(readFileSync(new URL("sample-lines.json", import.meta.url), "utf8"));
const send = async (endpoint, body) => (await world.player()).api(endpoint, { body });

for (const { expect: parts, refused, ...body } of cases) {
  test(body.text, async () => {
    const call = send("POST /bets/draft", { ...defaults, ...body });
    if (parts) expect(await call).toMatchObject(parts);
    else
      await expect(call).rejects.toMatchObject({
        status: 400,
        message: expect.stringMatching(new RegExp(refused, "i")),
      });
  });
}

test("a refusal carries the parts that were understood", async () => {
  const refusal = await send("POST /bets/draft", { ...defaults, text: "Who? Ana/Bo $5 by whenever" }).catch(
    (error) => error,
  );
  expect(refusal.body.draft).toEqual({
    kind: "choice",
    question: "Who?",
    outcomes: ["Ana", "Bo"],
    wager_amount: 5,
    resolveBy: null,
  });
});

test("without sentAt a line is read as of now, and its draft makes a bet", async () => {
  const draft = await send("POST /bets/draft", { text: "Rain? $5 in 2 hours", timeZone: "Asia/Tokyo" });
  const { bet } = await send("POST /bets", { ...draft, evidence_requirement: "A photo" });
  expect((Date.parse(bet.deadline) - Date.parse(bet.createdAt)) / 3_600_000).toBeCloseTo(2, 1);
});

test("a deadline is read alone", async () => {
  const read = (text) => send("POST /bets/draft/time", { ...defaults, text });
  expect(await read("friday 6pm")).toEqual({ time: "2027-01-15T23:00:00Z" });
  await expectRefusal(read("whenever"), 400);
  await expectRefusal(read("yesterday"), 400);
});

test("a question with no options is refused with its other parts, and never gets Yes and No", async () => {
  const refusal = await send("POST /bets/draft", { ...defaults, text: "Who is last? $5" }).catch((error) => error);
  expect(refusal.body.draft).toEqual({ question: "Who is last?", wager_amount: 5, deadline: null, resolveBy: null });
  expect(refusal.body.lacksOnlyOptions).toBe(true);
});

test("a browser that does not know its zone gets the account's, else UTC, and a mistyped zone is refused", async () => {
  const { api } = await world.player();
  const zonesUsed = async (timeZone) => {
    const body = { sentAt: defaults.sentAt, timeZone };
    return [
      (await api("POST /bets/draft", { body: { ...body, text: "Rain? by friday 6pm" } })).deadline,
      (await api("POST /bets/draft/time", { body: { ...body, text: "friday 6pm" } })).time,
      (await api("GET /standings", { query: { timeZone } })).timeZone,
    ];
  };
  for (const unknown of ["Etc/Unknown", undefined])
    expect(await zonesUsed(unknown)).toEqual(["2027-01-15T18:00:00Z", "2027-01-15T18:00:00Z", "UTC"]);
  await api("PUT /users/me/profile", { body: { timeZone: "Asia/Tokyo" } });
  for (const unknown of ["Etc/Unknown", undefined])
    expect(await zonesUsed(unknown)).toEqual(["2027-01-15T09:00:00Z", "2027-01-15T09:00:00Z", "Asia/Tokyo"]);
  await expectRefusal(zonesUsed("Europe/Pariss"), 400);
  await expectRefusal(api("PUT /users/me/profile", { body: { timeZone: "Etc/Unknown" } }), 400);
});
