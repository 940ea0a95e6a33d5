import { afterAll, beforeAll, describe, test } from "vitest";
import { givenBet, givenRuled } from "../browser/given.ts";
import { games, givenPool, givenResults } from "../browser/given-pool.ts";
import { type Player, signUp } from "../support/player.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { engines } from "./engines.ts";
import { joinInEmbed, newReader, type Reader } from "./reader.ts";
import { POST_URL, startTestNetwork, type TestNetwork } from "./test-network.ts";

let server: TestServer;
let network: TestNetwork;

beforeAll(async () => {
  server = await startServer();
  network = await startTestNetwork([server.url]);
});

afterAll(async () => {
  await network?.close();
  await server?.close();
});

const newPlayer = (name: string) => signUp(server.localUrl, name);
const join = ({ api }: Player, { id }, optionIndex: number) =>
  api("POST /bets/{id}/join", { params: { id }, body: { optionIndex } });

async function joinByName(reader: Reader, name: string) {
  await reader.type(/^Your name/, name);
  await reader.press(/^Place My Bet/);
  await reader.sees("You're in!");
}

describe.each(engines)("%s", (engine) => {
  test("a friend joins from a link, stays signed in, and sees a join and the ruling as they happen", async () => {
    const [ana, ben] = [await newPlayer("Ana"), await newPlayer("Ben")];
    const bet = await givenBet(ana, [[ana, 0]]);
    const cleo = await newReader(engine, network);
    await cleo.open(bet.shareUrl);
    await cleo.sees(bet.question);
    await cleo.look("link");
    await cleo.press(/^No\b/);
    await joinByName(cleo, "Cleo");
    await cleo.look("joined");

    await cleo.open(`${server.url}/bet/${bet.id}`);
    await cleo.sees("$90.00");
    await join(ben, bet, 0);
    await cleo.sees("Ben");
    await givenRuled(ana, bet, 1);
    await cleo.sees("You won $30.00!");
    await cleo.look("won");
  });

  test("a newcomer fills in a pool's sheet with every kind of question, and the table follows the results", async () => {
    const [ana, ben] = [await newPlayer("Ana"), await newPlayer("Ben")];
    const pool = await givenPool(ana, [[ben, 1]]);
    const cleo = await newReader(engine, network);
    await cleo.open(pool.shareUrl);
    await cleo.press("Join and make your picks");
    await joinByName(cleo, "Cleo");
    for (const [home] of games) await cleo.press(home);
    await cleo.sees("10 of 10 picked · Saved");
    await cleo.look("sheet");

    await cleo.driver.navigate().refresh();
    await cleo.type(/Lions/, "2", "Lions v Otters");
    await cleo.type(/Otters/, "1", "Lions v Otters");
    await cleo.type(/Your guess/, "1,250", "How many goals");
    await cleo.type(/Your guess/, "4 March 2040", "first snow");
    await cleo.choose("Wrens", "the cup");
    await cleo.sees("4 of 4 picked · Saved");
    await cleo.look("sheet-kinds");

    await cleo.press("Table");
    const results = [...games.map(() => 0), [2, 1], 1250, "2040-03-04", 19];
    await givenResults(ana, pool, { ...results });
    await cleo.sees(/1 Cleo.* 17 2 Ben 0/);
    await cleo.look("table");
  });

  test("a reader signs in and plays in an embed on another site, and is still signed in after a reload", async () => {
    const [ana, ben] = [await newPlayer("Ana"), await newPlayer("Ben")];
    const bet = await givenBet(ana, [[ana, 0]]);
    network.setPost(`<!doctype html><title>A blog</title><h1>A blog</h1>
      <script async src="${server.url}/embed.js"></script>
      <potluck-bet code="${bet.shareCode}"></potluck-bet><potluck-wallet></potluck-wallet>`);
    const sage = await newReader(engine, network);
    await sage.open(POST_URL);
    await sage.enter("potluck-bet");
    await sage.look("embed");
    await joinInEmbed(sage, "potluck-bet", "Sage");
    await join(ben, bet, 1);
    await sage.sees("2 picks");
    await sage.look("embed-joined");
    await sage.enter("potluck-wallet");
    await sage.sees("$90.00");
    await sage.look("embed-wallet");

    await sage.open(POST_URL);
    await sage.enter("potluck-bet");
    await sage.sees("You're in!");
  });
});
