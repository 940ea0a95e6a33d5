import { expect, test } from "vitest";
import { takeNamedPeople } from "./named-people.ts";

test.for([
  ["@Sam I bet you $5 it rains", "It rains, $5", "Sam"],
  ["I bet you, @Smith, Jo, that it rains", "It rains", "Smith, Jo"],
  ["I bet @Sam $5 that it rains", "It rains, $5", "Sam"],
  ["I bet @Sam my $30 to your $10 that it rains", "It rains, my $30 to your $10", "Sam"],
  ["@Sam I bet you my $30 to your $10 that @Smith, Jo is late", "@Smith, Jo is late, my $30 to your $10", "Sam"],
  ["Rain? my $30 against your $10 @Sam", "Rain? my $30 against your $10", "Sam"],
  ["I bet @Sam is late", "I bet @Sam is late"],
  ["Rain? $5, judge @Sam", "Rain? $5", undefined, "Sam"],
  ["@Sam I bet you it rains, judged by @Smith, Jo", "It rains", "Sam", "Smith, Jo"],
  ["Will the judge @Sam fine us?", "Will the judge @Sam fine us?"],
  ["@Team I bet you it rains", "@Team I bet you it rains"],
])("%s", ([line, text, opponent, judge]) => {
  const mentions = Array.from(line.matchAll(/@(Sam|Smith, Jo|Team)/g), ([, name]) => ({
    name,
    person: name === "Team" ? undefined : { name },
  }));
  const found = takeNamedPeople(line, mentions);
  expect([found.text, found.opponent?.name, found.judge?.name]).toEqual([text, opponent, judge]);
});
