import { expect, test } from "vitest";
import { splitCommand } from "./commands/command-list.ts";
import { zoneNamed } from "./commands/time-zone.ts";
import { shorten } from "./messages/shorten.ts";

test.each([
  ["", "create", ""],
  ["  Balance ", "balance", ""],
  ["create Rain? $5", "create", "Rain? $5"],
  ["Will it rain? $5", "create", "Will it rain? $5"],
  ["cancel culture over by June? yes/no", "create", "cancel culture over by June? yes/no"],
  ["share https://bets.example/b/abc?pick=1", "share", "https://bets.example/b/abc?pick=1"],
  ["constructor", "create", "constructor"],
])("%j is the command %s", (typed, name, text) => {
  expect(splitCommand(typed)).toEqual({ name, text });
});

test("a label is shortened between characters, never inside one", () => {
  expect(shorten("👨‍👩‍👧‍👦".repeat(3), 25)).toBe(`${"👨‍👩‍👧‍👦".repeat(2)}…`);
  expect(shorten("Short", 5)).toBe("Short");
});

test.each([
  ["europe/paris", "Europe/Paris"],
  [" New York ", "America/New_York"],
  ["São Paulo", "America/Sao_Paulo"],
  ["Kolkata", "Asia/Kolkata"],
  ["utc", "UTC"],
  ["UTC+2", undefined],
  ["Atlantis", undefined],
  ["", undefined],
])("the time zone %j is %s", (typed, zone) => {
  expect(zoneNamed(typed)).toBe(zone);
});
