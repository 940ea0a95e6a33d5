import { expect, test } from "vitest";
import { zoneNamed } from "./time-zone.ts";
import { zonesLike } from "./zone-names.ts";

test.each([
  ["europe/paris", "Europe/Paris"],
  [" New York ", "America/New_York"],
  ["São Paulo", "America/Sao_Paulo"],
  ["Kolkata", "Asia/Kolkata"],
  ["utc", "UTC"],
  ["EST", "America/New_York"],
  ["pacific time", "America/Los_Angeles"],
  ["Central Standard Time", "America/Chicago"],
  ["CEST", "Europe/Berlin"],
  ["india", "Asia/Kolkata"],
  ["Calcutta", "Asia/Kolkata"],
  ["Germany", "Europe/Berlin"],
  ["the Netherlands", "Europe/Amsterdam"],
  ["U.K.", "Europe/London"],
  ["Spain", "Europe/Madrid"],
  ["NYC", "America/New_York"],
  ["Mumbai", "Asia/Kolkata"],
  ["Seattle, WA", "America/Los_Angeles"],
  ["Paris, France", "Europe/Paris"],
  ["Paris, Texas", undefined],
  ["London, Ontario", undefined],
  ["Georgia", undefined],
  ["USA", undefined],
  ["Australia", undefined],
  ["IST", undefined],
  ["UTC+2", undefined],
  ["Atlantis", undefined],
  ["", undefined],
])("the time zone %j is %s", (typed, zone) => {
  expect(zoneNamed(typed)).toBe(zone);
});

test.each([
  ["EST", "America/New_York"],
  ["india", "Asia/Kolkata"],
  ["usa", "America/New_York"],
  ["seatt", "America/Los_Angeles"],
  ["lond", "Europe/London"],
  ["europe/par", "Europe/Paris"],
])("the first suggestion for %j is %s", (typed, zone) => {
  expect(zonesLike(typed)[0]).toBe(zone);
});
