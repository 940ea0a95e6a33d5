import { expect, test } from "vitest";
import { zoneNamed } from "./time-zone.ts";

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
