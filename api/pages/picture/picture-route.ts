import { createHash } from "node:crypto";
import { extname } from "node:path";
import type { Handler } from "hono";
import { findBetByCode } from "../../bets/queries/read.ts";
import { noSuchBet } from "../../bets/refusals.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { boundedQueue } from "../../platform/bounded-queue.ts";
import type { Deps } from "../../platform/deps.ts";
import { rememberRecent } from "../../platform/remember-recent.ts";
import { type SideProgram, sharedSideProcess } from "../../platform/side-process.ts";
import { revisionOf } from "./picture-address.ts";

/** Loaded on first use: a server whose links nobody previews never pays for the renderers and the fonts. */
const drawHere = async (bet: Bet): Promise<Uint8Array<ArrayBuffer>> =>
  (await import("./draw-picture.tsx")).drawPicture(bet);

const drawingProgram: SideProgram = {
  file: new URL(`drawing-process${extname(import.meta.url)}`, import.meta.url),
  nodeFlags: ["--max-semi-space-size=1", "--no-wasm-dynamic-tiering", "--no-wasm-tier-up"],
};

/** The renderers take 85 MB and never give it back, which a small server cannot spare beside the embedded database. */
const drawApart: typeof drawHere = (bet) => sharedSideProcess(drawingProgram, bet);

export function pictureRoute(deps: Deps): Handler {
  const cached = rememberRecent<Uint8Array<ArrayBuffer>>(64);
  const draw = deps.settings.databaseUrl ? drawHere : drawApart;
  const enqueue = boundedQueue({
    atOnce: 1,
    waiting: 32,
    whenFull: "Too many pictures are being drawn. Try again shortly.",
  });
  return async (http) => {
    const bet = await findBetByCode(deps, http.req.param("shareCode") ?? "");
    if (!bet) throw noSuchBet();
    // A creator who changes their name does not change the bet's version.
    const etag = `"${revisionOf(bet)}-${createHash("sha256").update(bet.creator.name).digest("hex").slice(0, 8)}"`;
    const headers = {
      ETag: etag,
      "Cache-Control": "public, max-age=60",
      ...(bet.visibility !== "public" && { "X-Robots-Tag": "noindex" }),
    };
    if (http.req.header("If-None-Match")?.includes(etag)) return http.body(null, 304, headers);
    const png = await cached(bet.id + etag, () => enqueue(() => draw(bet)));
    return http.body(png, 200, { ...headers, "Content-Type": "image/png", "X-Content-Type-Options": "nosniff" });
  };
}
