import { expect, test } from "vitest";
import { givenGroup } from "../../../tests/support/groups.ts";
import { worldForFile } from "../../../tests/support/world.ts";

const world = worldForFile({ PUBLIC_URL: "https://bets.example.com" });
const ask = (query) => world.request("GET", `/oembed?${new URLSearchParams(query)}`);

test("a bet's link becomes a quoted link and a frame, the two things that WordPress keeps", async () => {
  const { bet } = await world.givenBet([0]);
  const { json, headers } = await ask({ url: bet.shareUrl, format: "json", dnt: 1 });
  expect(json).toMatchObject({ version: "1.0", type: "rich", title: bet.question, thumbnail_width: 1200 });
  expect(json.html.match(/<[^\s>]+/g)).toEqual(["<blockquote", "<a", "</a", "</blockquote", "<iframe", "</iframe"]);
  expect(json.html).toContain(`<a href="${bet.shareUrl}">`);
  expect(json.html).toContain(`src="https://bets.example.com/embed/bet/${bet.shareCode}"`);
  expect(json.html).toMatch(/><\/iframe>$/);
  expect(headers.get("access-control-allow-origin")).toBe("*");
});

test("markup, quotes and shortcodes in a question stay text", async () => {
  const question = `</script><iframe src="x"> & 'so' [gallery]`;
  const { bet } = await world.givenBet([], { question });
  const { json } = await ask({ url: bet.shareUrl });
  const text = "&lt;/script&gt;&lt;iframe src=&quot;x&quot;&gt; &amp; &#39;so&#39; &#91;gallery&#93;";
  expect(json.title).toBe(question);
  expect(json.html).toContain(`>${text}</a>`);
  expect(json.html).toContain(` title="${text}" `);
});

test("nothing in the answer is larger than the limits", async () => {
  const { bet } = await world.givenBet();
  for (const [maxwidth, maxheight] of [
    [1, 1],
    [280, 420],
    [600, 900],
    [5000, 300],
  ]) {
    const { json } = await ask({ url: bet.shareUrl, maxwidth, maxheight });
    expect(json.width).toBeLessThanOrEqual(maxwidth);
    expect(json.height).toBeLessThanOrEqual(maxheight);
    expect(json.html).toContain(`width="${json.width}" height="${json.height}"`);
    expect(json.html.includes("compact"), `${maxheight} high`).toBe(maxheight < 900);
    expect(json.thumbnail_url).toBeUndefined();
  }
});

test("a link works as people paste it", async () => {
  const { shareUrl, id } = (await world.givenBet()).bet;
  const fromAddressBar = ["", "/confirmation", "/resolution"].map(
    (step) => `https://bets.example.com/bet/${id}${step}`,
  );
  const asShared = [`${shareUrl}/`, `${shareUrl}?utm_source=x#top`, shareUrl.replace("https", "http")];
  for (const url of [...asShared, ...fromAddressBar]) {
    expect((await ask({ url, maxwidth: "" })).status, url).toBe(200);
  }
});

test("another link is a 404, another format a 501, and a bad size a 400 that names it", async () => {
  const { shareUrl } = (await world.givenBet()).bet;
  for (const url of [`${shareUrl}x`, `${shareUrl}/card.png`, shareUrl.replace("bets.", "other."), "no link", "\0"]) {
    expect((await ask({ url })).status, url).toBe(404);
  }
  expect((await ask({ url: shareUrl, format: "xml" })).status).toBe(501);
  expect(await ask({})).toMatchObject({ status: 400, json: { field: "url" } });
  for (const field of ["maxwidth", "maxheight"]) {
    for (const size of ["0", "-5", "1.5", "100%", "wide"]) {
      const json = { error: `${field} must be a whole number of pixels, 1 or more.` };
      expect(await ask({ url: shareUrl, [field]: size })).toMatchObject({ status: 400, json });
    }
  }
});

test("a public group's page names its oEmbed, which frames its widget, or the table alone where both parts might not fit", async () => {
  const { group } = await givenGroup(world, 0, { isPublic: true, name: "<Sunday> league" });
  const page = await world.request("GET", `/groups/${group.id}`);
  const address = /json\+oembed" href="https:\/\/bets.example.com([^"]+)"/.exec(page.text)[1].replaceAll("&amp;", "&");
  const { json } = await world.request("GET", `${address}&maxwidth=400&maxheight=600`);
  expect(json).toMatchObject({ type: "rich", title: "<Sunday> league", width: 400, height: 600 });
  const frame = `src="https://bets.example.com/embed/group/${group.code}`;
  expect(json.html).toContain(`${frame}?show=table" title="&lt;Sunday&gt; league"`);
  expect((await world.request("GET", address)).json.html).toContain(`${frame}" `);
});
