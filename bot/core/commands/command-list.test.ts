import { expect, test } from "vitest";
import { splitCommand } from "./command-list.ts";

test.each([
  ["", "create", ""],
  ["  Balance ", "balance", ""],
  ["create Rain? $5", "create", "Rain? $5"],
  ["Will it rain? $5", "create", "Will it rain? $5"],
  ["cancel culture over by June? yes/no", "create", "cancel culture over by June? yes/no"],
  ["share https://bets.example/b/abc?pick=1", "share", "https://bets.example/b/abc?pick=1"],
  ["constructor", "help", ""],
  ["constructor wins? $5", "create", "constructor wins? $5"],
  ["standings", "leaderboard", ""],
  ["table", "leaderboard", ""],
  ["group Sunday league", "group", "Sunday league"],
  ["pool party on Saturday?", "create", "pool party on Saturday?"],
  ["Wallet?", "balance", ""],
  ["leaderbaord", "leaderboard", ""],
  ["balence", "balance", ""],
  ["lead", "leaderboard", ""],
  ["--help", "help", ""],
  ["?", "help", ""],
  ["pizza", "help", ""],
  ["Rain?", "create", "Rain?"],
  ["明天会下雨吗", "create", "明天会下雨吗"],
])("%j is the command %s", (typed, name, text) => {
  expect(splitCommand(typed)).toEqual({ name, text });
});
