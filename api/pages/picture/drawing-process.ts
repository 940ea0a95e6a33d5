// The program that `draw-apart.ts` starts. It is sent one bet at a time, and ends when the server lets go of it.
import type { Bet } from "../../contract/schemas/bets.ts";
import { drawPicture } from "./draw-picture.tsx";

process.on("message", async (bet: Bet) => process.send?.(await drawPicture(bet)));
process.on("disconnect", () => process.exit());

// Ctrl-C and service managers signal this process too, while the server is still finishing its calls.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
