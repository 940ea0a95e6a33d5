import { createContext, Script } from "node:vm";
import { describe, expect, test } from "vitest";
import { hostileTexts } from "../../../tests/api/fuzz/hostile.ts";
import { type Dice, diceFor, fuzzRounds, fuzzSettings } from "../../../tests/support/dice.ts";
import { draftEndpoints } from "../../contract/endpoints/draft.ts";
import { newBet } from "../../contract/schemas/bet-input.ts";
import { Refusal } from "../../platform/errors.ts";
import { rulesOfNewBet } from "../lifecycle/new-bet-rules.ts";
import { readDeadline, readOneLineBet } from "./read-one-line-bet.ts";

/** A word in capitals stands for one of its own alternatives. */
const grammar = {
  LINE: "QUESTION? OPTIONS TERM TERM;QUESTION? TERM OPTIONS;TERM: QUESTION?;QUESTION TERM;“QUESTION” OPTIONS (TERM);QUESTION? by WHEN",
  QUESTION:
    "Will it rain;Who wins on DAY;Is it over STAKE;Will Sam say “why?”;😀 or N;How many;When is it;Score: OPTION v OPTION",
  OPTIONS: 'yes/no;OPTION or OPTION;OPTION | OPTION | OPTION;OPTION, OPTION;"OPTION" "OPTION";(OPTION / OPTION);',
  OPTION: "Lions;Bears;N-N;under STAKE;DAY;WHEN;<@N>;https://example.com/N?a",
  TERM: "STAKE;for STAKE each;by WHEN;closes WHEN;hidden;closest wins;result by WHEN;WHEN",
  STAKE: "$N;$N.N;N bucks;N,N€;stake Nk;$N-N;my $N to your $N;-$N;five dollars",
  WHEN: "DAY;DAY TIME;TIME DAY ZONE;DAY at TIME ZONE;in SPAN;SPAN and SPAN from now;in SPAN at TIME;end of DAY;WEEKDAY DAY",
  DAY: "today;tomorrow;WEEKDAY;next WEEKDAY;MONTH N;N MONTH N;MONTH N, N;MONTH;N/N;N.N.N;N-N-N;the Nth;eom;xmas;next year;N",
  TIME: "Npm;N:N;N.N am;NhN;noon;midnight;tonight;N o'clock;N in the morning;eod",
  SPAN: "N UNIT;N.N UNIT;half a UNIT;a UNIT and a half;a couple of UNIT",
  ZONE: "est;cest;ist;utc+N;gmt-N:N;europe/london;etc/gmt+N;us/N;lord howe time;my time",
  UNIT: "s;min;h;days;weeks;months;years;constructor",
  WEEKDAY: "friday;sun;tues;sat.",
  MONTH: "feb;March;oct;dec.",
  N: "0;00;1;2;5;12;13;24;29;30;31;60;0000;1999;2027;2028;9999;275760;999999;٣;５",
};

const grown = (symbol: string, dice: Dice): string =>
  dice.pick(grammar[symbol].split(";")).replace(/[A-Z]{3,}|N/g, (inner) => grown(inner, dice));

const pieces = [
  ...`? ! " ' ‘ “ « ( ) [ / | , ; : . - – <@ http:// or vs by in at end of next and half yes no a é ﷺ ⒈ 0 6 1.5 pm h $ utc+`.split(
    " ",
  ),
  ...[" ", " ", " ", "end ", "fri ", "may ", "a'"],
];
const piece = (dice: Dice): string =>
  dice.oneIn(3) ? grown(dice.pick(Object.keys(grammar)), dice) : dice.pick(pieces);

const lines = {
  "from the grammar": (dice) => grown(dice.oneIn(3) ? "WHEN" : "LINE", dice),
  "with a piece put in or cut out": (dice) => {
    const line = grown("LINE", dice);
    const at = dice.below(line.length);
    return line.slice(0, at) + (dice.oneIn(8) ? dice.pick(hostileTexts) : piece(dice)) + line.slice(at + dice.below(4));
  },
  "of pieces at random": (dice) => dice.pick(["", "Who? ", "Who? by "]) + dice.some(30, () => piece(dice)).join(""),
  // What a regular expression that backtracks is worst at: a long run that nearly matches.
  "that repeat themselves": (dice) => {
    const run = [piece(dice), ...dice.some(2, () => piece(dice))].join("").repeat(2000);
    return dice.pick(["", "Who? ", "Who? a/b by "]) + run.slice(0, dice.pick([110, 1950])) + dice.pick(pieces);
  },
};

const zones = ["UTC", "America/New_York", "Australia/Lord_Howe", "Pacific/Kiritimati", "America/Santiago"];
const nows = ["2000-01-01T00:00Z", "2027-03-14T06:59Z", "2027-10-31T00:30Z", "2028-02-29T23:59Z", "9000-12-31T23:59Z"];

const running = new Script("read()");
const context = createContext();

/** Only a script's time-out can stop a regular expression. It is far above the slowest reading on the busiest machine. */
function readOrRefuse(text: string, read: () => unknown) {
  try {
    return running.runInContext(Object.assign(context, { read }), { timeout: 20_000 });
  } catch (error) {
    if (error instanceof Refusal && error.status === 400) return undefined;
    throw new Error(`Reading ${JSON.stringify(text)} failed`, { cause: error });
  }
}

describe(`a line is refused, or is a bet that can be made (${fuzzSettings})`, { timeout: 120_000 * fuzzRounds }, () => {
  test.each(Object.entries(lines))("lines %s", (kind, newLine) => {
    const dice = diceFor(kind);
    let bets = 0;
    for (let tried = 0; tried < 300 * fuzzRounds; tried += 1) {
      const text = draftEndpoints["POST /bets/draft"].body.shape.text.safeParse(newLine(dice)).data;
      if (!text) continue;
      const context = { timeZone: dice.pick(zones), now: new Date(dice.pick(nows)) };
      readOrRefuse(text, () => readDeadline(text, context));
      const draft = readOrRefuse(text, () => readOneLineBet(text, context));
      if (!draft) continue;
      bets += 1;
      const bet = { ...draft, deadline: draft.deadline ?? "2030-01-01T00:00Z", evidence_requirement: "A photo" };
      expect(() => rulesOfNewBet(newBet.parse({ ...bet, pick: draft.challenge && 0 })), text).not.toThrow();
    }
    expect(bets).toBeGreaterThan(0);
  });
});
