import type { Stage } from "./stage.ts";
import { signUpCast } from "./story/cast.ts";
import { playComments } from "./story/comments.ts";
import { decidedDispute, openDispute } from "./story/disputes.ts";
import { finishedBets } from "./story/finished-bets.ts";
import { playFriendships } from "./story/friendships.ts";
import { openBets } from "./story/open-bets.ts";
import { undecidedBets } from "./story/undecided-bets.ts";

/** Three weeks in the life of six made-up friends, ending with a bet in every state. */
export async function playStory(stage: Stage): Promise<void> {
  await stage.onDay(-21);
  const cast = await signUpCast(stage);
  await finishedBets(stage, cast);
  await decidedDispute(stage, cast);
  await undecidedBets(stage, cast);
  await openDispute(stage, cast);
  await openBets(stage, cast);
  await playComments(cast);
  await playFriendships(stage, cast);
}
