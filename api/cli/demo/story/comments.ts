import type { BetRef, DemoDriver, Player } from "../driver.ts";
import type { DemoPlayers } from "./players.ts";

const BASIL = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120" width="960" height="960">
  <path d="M0 0h120v120H0z" fill="#dcecf2"/><path d="M0 100h120v20H0z" fill="#ead7b7"/>
  <g fill="none" stroke-width="2" stroke-linecap="round">
    <path d="M42 74V50q0-12-12-6M42 62q4-16 14-6" stroke="#7a5a36"/>
    <path d="M96 80V40M96 56q-14-22-34-12" stroke="#3f7d3c"/>
  </g>
  <path d="M30 44q-9 5-4 14 8-4 4-14M56 56q-4 8 3 12 4-7-3-12M14 103q6-6 13-1-6 5-13 1" fill="#9b7440"/>
  <path d="M63 44q-8-12-20-3 8 12 20 3M96 42q-12-12 0-24 12 12 0 24M96 62q4-18 20-14-2 16-20 14" fill="#58a84f"/>
  <path d="M25 72h34l-5 32H30z" fill="#c8643a"/><path d="M82 78h28l-4 26H86z" fill="#fffefb"/>
</svg>`;

/** Drawn here, so that the package carries nobody's photograph. */
export async function basilPicture({ upload }: DemoDriver, owner: Player): Promise<string> {
  const { default: sharp } = await import("sharp");
  return upload(owner, await sharp(Buffer.from(BASIL)).png().toBuffer());
}

async function betAbout({ api }: Player, search: string): Promise<BetRef> {
  const [bet] = (await api("GET /bets/my", { query: { search } })).bets;
  if (!bet) throw new Error(`The demo has no bet about “${search}”`);
  return { params: { id: bet.id } };
}

export async function playComments({ ana, ben, cy, dee, eli }: DemoPlayers): Promise<void> {
  const [dinner, basil] = [await betAbout(ana, "late to dinner"), await betAbout(ana, "office basil")];
  const lines: [Player, BetRef, string][] = [
    [ben, dinner, "I have set two alarms. Easy money."],
    [dee, dinner, "You set two alarms for your own birthday, and we ate the cake without you 🎂"],
    [cy, dinner, "The food goes on the table at seven sharp."],
    [eli, basil, "It is on the basil's side of the windowsill. That makes it a basil leaf."],
    [ben, basil, "Follow the stem, Eli."],
  ];
  for (const [{ api }, bet, text] of lines) await api("POST /bets/{id}/comments", { ...bet, body: { text } });
}
