import type { DemoDriver } from "./driver.ts";
import { type Club, foundClub } from "./story/club.ts";
import { playComments } from "./story/comments.ts";
import { decidedDispute, openDispute } from "./story/disputes.ts";
import { finishedBets } from "./story/finished-bets.ts";
import { playFriendships } from "./story/friendships.ts";
import { openBets } from "./story/open-bets.ts";
import { finishedGuesses, openBetsOfOtherKinds } from "./story/other-kinds.ts";
import { signUpPlayers } from "./story/players.ts";
import { undecidedBets } from "./story/undecided-bets.ts";

/** Three weeks in the life of six made-up friends, ending with a bet of every kind and in every state. */
export async function playStory(driver: DemoDriver): Promise<Club> {
  await driver.onDay(-21);
  const players = await signUpPlayers(driver);
  const club = await foundClub(driver, players);
  await finishedBets(driver, players);
  await finishedGuesses(driver, players);
  await decidedDispute(driver, players);
  await undecidedBets(driver, players);
  await openDispute(driver, players);
  await openBets(driver, players);
  await openBetsOfOtherKinds(driver, players);
  await playComments(players);
  await playFriendships(driver, players);
  return club;
}
