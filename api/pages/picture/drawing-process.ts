// The program that `picture-route.ts` starts beside the embedded database.
import type { Bet } from "../../contract/schemas/bets.ts";
import { answerJobs } from "../../platform/side-process.ts";
import { drawPicture } from "./draw-picture.tsx";

answerJobs((bet: Bet) => drawPicture(bet));
