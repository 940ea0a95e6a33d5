import { DAY_MS } from "../../../contract/durations.ts";
import type { BetPick, PoolAnswers } from "../../../contract/kinds/kind.ts";
import type { Group } from "../../../contract/schemas/groups.ts";
import type { BetRef, DemoDriver, Player } from "../driver.ts";
import type { DemoPlayers } from "./players.ts";

/** A public group, and the members who are not Ana's friends. Pip organises it. */
export interface Club extends Record<"pip" | "rex" | "sol" | "tam", Player> {
  group: Group;
}

/** Each week's matches are played on one day. The last two weeks are still to come. */
const weeks = [
  { day: -16, matches: ["Marrows v Leeks 2-1", "Beets v Sprouts 0-0", "Spuds v Onions 1-3"] },
  { day: -9, matches: ["Leeks v Beets 1-0", "Onions v Marrows 2-2", "Sprouts v Spuds 3-1"] },
  { day: -2, matches: ["Marrows v Beets 3-0", "Spuds v Leeks 1-2", "Onions v Sprouts 1-1"] },
  { day: 5, matches: ["Sprouts v Marrows", "Beets v Spuds", "Leeks v Onions"] },
  { day: 12, matches: ["Marrows v Spuds", "Leeks v Sprouts", "Onions v Beets"] },
];
const MATCHES_A_WEEK = 3;

const toScore = (text: string): BetPick => text.split("-").map(Number);

/** A week's scores, such as "2-1 0-0 1-3", by their questions' ids. */
const scoresIn = (week: number, scores: string[]): PoolAnswers =>
  Object.fromEntries(scores.map((score, match) => [week * MATCHES_A_WEEK + match, toScore(score)]));

async function startLeague(driver: DemoDriver, club: Club, { ana, ben, dee }: DemoPlayers): Promise<void> {
  const { pip, rex, sol, tam, group } = club;
  const questions = weeks.flatMap(({ day, matches }, week) =>
    matches.map((match) => ({
      kind: "score" as const,
      sides: match.replace(/ \d.*/, "").split(" v ") as [string, string],
      round: `Week ${week + 1}`,
      deadline: new Date(Date.now() + day * DAY_MS).toISOString(),
    })),
  );
  const body = {
    question: "The Allotment League: predict the scores ⚽",
    wager_amount: 5,
    category: "Sports",
  } as const;
  const { betId } = await pip.api("POST /bets", { body: { ...body, kind: "pool", questions, groupId: group.id } });
  const pool = { params: { id: betId } };
  // Ana and Tam have yet to pick for the open week.
  const sheets: [Player, string][] = [
    [pip, "1-0 1-1 2-1 2-0 1-2 2-0 2-0 1-1 0-1 1-2 2-0 1-1"],
    [rex, "2-1 2-0 0-2 0-1 1-1 1-0 1-1 0-1 2-0 0-3 1-1 2-1"],
    [sol, "3-1 0-0 1-2 1-0 0-1 2-1 2-1 2-0 1-1 1-1 1-0 0-0"],
    [tam, "0-1 1-0 1-1 2-1 3-0 0-0 3-0 2-2 0-2"],
    [ana, "2-0 1-1 0-1 1-0 2-1 3-1 1-0 1-3 2-1"],
    [ben, "1-1 0-2 1-3 2-2 2-2 0-1 0-0 3-1 1-0 0-1 2-2 3-0"],
    [dee, "1-2 2-1 0-3 3-1 0-2 2-0 4-1 0-2 1-2 2-2 0-1 1-0"],
  ];
  for (const [player, scores] of sheets) {
    await driver.join(pool, [[player, []]]);
    await player.api("PUT /bets/{id}/picks", { ...pool, body: { picks: scoresIn(0, scores.split(" ")) } });
  }
  for (const [week, { day, matches }] of weeks.filter((each) => each.day < 0).entries()) {
    const scores = matches.map((match) => match.slice(match.lastIndexOf(" ") + 1));
    driver.plan(day + 0.2, () =>
      pip.api("PUT /bets/{id}/results", { ...pool, body: { results: scoresIn(week, scores) } }),
    );
  }
}

async function startWeeklyGuess(driver: DemoDriver, club: Club, { ana, ben, dee }: DemoPlayers): Promise<void> {
  const { pip, rex, sol, tam, group } = club;
  const members = [pip, rex, sol, tam, ben, dee, ana];
  const guess = (bet: BetRef, counts: number[]): Promise<void> =>
    driver.join(
      bet,
      counts.map((count, place) => [members[place] as Player, count]),
    );
  let open = await driver.bet(rex, {
    question: "How many slugs in Rex's beer trap this week? 🐌",
    kind: "number",
    wager_amount: 3,
    groupId: group.id,
    repeat: { every: "week" },
    closesOnDay: -17,
  });
  await guess(open, [12, 30, 18, 7, 25, 21, 15]);
  const rounds = [
    { day: -16.9, slugs: 23, next: [20, 26, 31, 9, 14, 40, 17] },
    { day: -9.9, slugs: 33, next: [28, 11, 36, 22, 45, 16] },
    { day: -2.9, slugs: 38, next: [35, 42, 27] },
  ];
  for (const { day, slugs, next } of rounds) {
    driver.plan(day, async () => {
      await driver.rule(rex, open, slugs);
      const { bets } = await rex.api("GET /groups/{id}/bets", { params: group, query: { status: "active" } });
      open = { params: { id: bets.find(({ kind }) => kind === "number")?.id ?? "" } };
      await guess(open, next);
    });
  }
}

/** Founds the club, and plans its season to be played as the other stories' days go by. */
export async function foundClub(driver: DemoDriver, players: DemoPlayers): Promise<Club> {
  const pip = await driver.signUp("Pip Parsnip");
  const rex = await driver.signUp("Rex Radish");
  const sol = await driver.signUp("Sol Sorrel");
  const tam = await driver.signUp("Tam Turnip");
  const { group } = await pip.api("POST /groups", {
    body: { name: "The allotment club", isPublic: true, holdHours: 24 },
  });
  const club = { group, pip, rex, sol, tam };
  await startLeague(driver, club, players);
  await startWeeklyGuess(driver, club, players);
  driver.plan(-13, async () => {
    const sunflower = await driver.bet(
      sol,
      {
        question: "Whose sunflower passes the shed roof first? 🌻",
        outcomes: ["Pip's", "Sol's", "Tam's"],
        wager_amount: 6,
        groupId: group.id,
        closesOnDay: -12,
      },
      [
        [pip, players.dee],
        [sol, rex],
        [tam, players.ana],
      ],
    );
    driver.plan(-7, () => driver.rule(sol, sunflower, 2, "By a head, on Thursday."));
  });
  return club;
}
