import type { DemoDriver, Player } from "../driver.ts";

export type DemoPlayers = Record<"ana" | "ben" | "cy" | "dee" | "eli" | "flo", Player>;

export async function signUpPlayers(driver: DemoDriver): Promise<DemoPlayers> {
  const players: DemoPlayers = {
    ana: await driver.signUp("Ana Apricot"),
    ben: await driver.signUp("Ben Basil"),
    cy: await driver.signUp("Cy Cumin"),
    dee: await driver.signUp("Dee Dill"),
    eli: await driver.signUp("Eli Endive"),
    flo: await driver.signUp("Flo Fennel"),
  };
  for (const player of [players.ben, players.eli]) await player.api("POST /wallet/deposit", { body: { amount: 100 } });
  return players;
}
