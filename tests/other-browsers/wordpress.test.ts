import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { groupCode, groupLink, scriptCode } from "../../widgets/share/embed-code.ts";
import { givenBet, givenRuled } from "../browser/given.ts";
import { joinGroup } from "../support/groups.ts";
import { signUp } from "../support/player.ts";
import { startServer, type TestServer } from "../support/server.ts";
import { engines } from "./engines.ts";
import { joinInEmbed, newReader, type Reader } from "./reader.ts";
import { startTestNetwork, type TestNetwork } from "./test-network.ts";
import { startWordPress, type WordPress } from "./wordpress.ts";

let server: TestServer;
let blog: WordPress;
let network: TestNetwork;

beforeAll(async () => {
  server = await startServer();
  // WordPress fetches a pasted link itself, and does not know the test host's name.
  await server.restart({ PUBLIC_URL: server.localUrl });
  blog = await startWordPress(server.localUrl);
  network = await startTestNetwork([server.localUrl, blog.url]);
});

afterAll(async () => {
  await network?.close();
  await blog?.close();
  await server?.close();
});

/** A public group with a full page of open bets and a table. The bet's text is of the sort that WordPress rewrites. */
async function givenLeague() {
  const [olive, ben] = [await signUp(server.localUrl, "Olive"), await signUp(server.localUrl, "Ben")];
  const { group } = await olive.api("POST /groups", { body: { name: "Sunday league", isPublic: true } });
  const picks: Parameters<typeof givenBet>[1] = [
    [olive, 0],
    [ben, 1],
  ];
  const inGroup = (question: string) => ({ groupId: group.id, question });
  await givenRuled(olive, await givenBet(olive, picks, inGroup("Last week?")), 0);
  const bet = await givenBet(olive, [[olive, 0]], inGroup(`Will Sam's [gallery] & "café" open?`));
  for (const week of [1, 2, 3, 4, 5]) await givenBet(olive, [], inGroup(`Will it rain in week ${week}?`));
  return { group, bet, ben };
}

const htmlBlock = (html: string) => `<!-- wp:html -->\n${html}\n<!-- /wp:html -->`;

/** What the editor saves for a pasted link. */
const embedBlock = (url: string) => `<!-- wp:embed ${JSON.stringify({ url, type: "wp-embed" })} -->
<figure class="wp-block-embed is-type-wp-embed"><div class="wp-block-embed__wrapper">
${url}
</div></figure>
<!-- /wp:embed -->`;

/** How much of the frame's content is cut off, or else how much of the frame is empty. */
const misfitPx = ({ driver }: Reader) =>
  driver.executeScript("return Math.abs(Math.ceil(document.body.getBoundingClientRect().height) - innerHeight)");

describe.each(engines)("a WordPress post in %s", (engine) => {
  test("with the tags, a reader joins a bet in place, and so the group's table", async () => {
    const { group, bet } = await givenLeague();
    const blocks = [scriptCode(bet, {}), groupCode(group, server.localUrl)].map(htmlBlock);
    const sage = await newReader(engine, network);
    await sage.open(await blog.publish("administrator", blocks.join("\n\n")));
    await sage.enter("potluck-bet");
    await sage.sees(bet.question);
    await joinInEmbed(sage, "potluck-bet", "Sage");
    await expect.poll(() => misfitPx(sage)).toBe(0);
    await sage.look("wordpress-tag-bet");
    await sage.enter("potluck-group");
    await sage.sees(/Olive.*\+\$10\.00.*Sage \(you\)/);
    await expect.poll(() => misfitPx(sage)).toBe(0);
    await sage.look("wordpress-tag-group");
  });

  test("an author's pasted links become a table and a card that fit, stay fresh and lead to the bet", async () => {
    const { group, bet, ben } = await givenLeague();
    // With a full table as well, the whole widget would be taller than the 1,000 pixels that WordPress allows.
    for (const name of "Cy Di Ed Flo Gus Hal Ida Jo Kit".split(" ")) {
      await joinGroup(await signUp(server.localUrl, name), group);
    }
    const blocks = [bet.shareUrl, groupLink(group, server.localUrl).url].map(embedBlock);
    const sage = await newReader(engine, network);
    await sage.open(await blog.publish("author", blocks.join("\n\n")));
    await sage.enter("iframe[src*='/embed/group/']");
    await sage.sees(/Olive.*\+\$10\.00/);
    await sage.look("wordpress-link-group");
    await expect.poll(() => misfitPx(sage)).toBe(0);
    await sage.leave();
    await sage.look("wordpress-links");

    await sage.enter("iframe[src*='/embed/bet/']");
    await sage.sees(bet.question);
    await ben.api("POST /bets/{id}/join", { params: { id: bet.id }, body: { optionIndex: 0 } });
    await sage.sees("2 picks");
    await expect.poll(() => misfitPx(sage)).toBe(0);
    await sage.look("wordpress-link-bet");
    await sage.press(/^No\b/);
    await sage.leave();
    await sage.sees("Stake $10.00 on No?");
  });
});
