import { html, raw } from "hono/html";
import type { Bet } from "../../contract/schemas/bets.ts";
import type { Group } from "../../contract/schemas/groups.ts";

/** Serif and green, to look nothing like Potluck. */
const blogStyle = `
:root {
  color-scheme: light dark;
  --paper: light-dark(#f6f8f2, #131a15);
  --ink: light-dark(#1d2a20, #e4ece2);
  --soft: light-dark(#53645a, #a3b5a7);
  --leaf: light-dark(#27603b, #94d2a5);
  --rule: light-dark(#d3dccd, #2e3d32);
  --sky: light-dark(#dfecdc, #1e2c24);
}
body { max-width: 68rem; margin: auto; padding: 0 1rem; background: var(--paper); color: var(--ink); font: 1.15rem/1.65 Charter, Georgia, serif; }
a, summary { color: var(--leaf); }
header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 2rem; padding: 1.5rem 0 1rem; border-bottom: 3px double var(--rule); }
header p { margin: 0; }
header, footer, .byline { color: var(--soft); font-size: 0.95rem; font-style: italic; }
.masthead { color: var(--leaf); font-size: 2rem; font-weight: 700; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem 4rem; padding: 1.5rem 0 3rem; }
@media (min-width: 58rem) { main { grid-template-columns: minmax(0, 1fr) 22rem; } }
h1 { margin: 0; font-size: clamp(2rem, 6vw, 3.1rem); line-height: 1.1; letter-spacing: -0.02em; }
h2 { margin: 2rem 0 0.5rem; font-size: 1.4rem; }
.kicker, aside h2 { margin: 1rem 0 0.75rem; color: var(--leaf); font: 700 0.8rem system-ui, sans-serif; letter-spacing: 0.1em; text-transform: uppercase; }
aside h2:not(:first-child) { margin-top: 2.25rem; }
article > svg { display: block; border-radius: 6px; background: var(--sky); }
summary { cursor: pointer; font-size: 1rem; }
pre { padding: 1rem; border-radius: 6px; background: var(--sky); font-size: 0.8rem; white-space: pre-wrap; overflow-wrap: anywhere; }
footer { padding: 1.25rem 0 2rem; border-top: 1px solid var(--rule); text-align: center; }
`;

const gerald = `<svg viewBox="0 0 640 220" role="img" aria-label="A huge pumpkin beside a very small wheelbarrow">
<circle cx="560" cy="52" r="26" fill="#f5d271"/>
<path d="M0 178q150-36 320-8t320-10v60H0z" fill="#7fae78"/>
<path d="M0 200q200-22 380-4t260-6v30H0z" fill="#4f8a57"/>
<path d="M262 52q-2-24 16-34l12 10q-12 8-8 26z" fill="#3c6b43"/>
<path d="M286 44q30-30 62-6q-30 22-62 6" fill="#5d9a62"/>
<ellipse cx="270" cy="126" rx="128" ry="78" fill="#d9701f"/>
<ellipse cx="270" cy="126" rx="88" ry="79" fill="#ea8429"/>
<ellipse cx="270" cy="126" rx="38" ry="80" fill="#f59b3d"/>
<path d="M462 166h56l-12 22h-34z" fill="#55707d"/>
<path d="M514 170l28-10M502 188l6 14" stroke="#6b4a2f" stroke-width="4" stroke-linecap="round"/>
<circle cx="472" cy="194" r="9" fill="#2c3a33"/>
</svg>`;

/** Somebody else's site. All that it knows of Potluck is one script and five tags. */
export function blogPage(publicUrl: string, bet: Bet, group: Group): string {
  const embed = `<script async src="${publicUrl}/embed.js"></script>
<potluck-bet code="${bet.shareCode}">${html`<a href="${bet.shareUrl}">${bet.question}</a>`}</potluck-bet>`;
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Gerald has outgrown the wheelbarrow · Plot Nineteen</title>
<link rel="icon" href="data:,">
<style>${raw(blogStyle)}</style>
</head>
<body>
<header>
  <p class="masthead">Plot Nineteen</p>
  <p>A made-up allotment blog, here to show Potluck on another site</p>
</header>
<main>
  <article>
    <p class="kicker">Vegetables of unusual size</p>
    <h1>Gerald has outgrown the wheelbarrow</h1>
    <p class="byline">By Pip Parsnip, who is no more real than the pumpkin</p>
    ${raw(gerald)}
    <p>In April he was a seed in a yoghurt pot. By July he had eaten the path. Last night I went to tuck him in and
    found that the blanket no longer reaches, so I think we can call the season a success.</p>
    <p>The village show is days away. Rex from Plot Twenty says that Gerald is mostly air. I say that Rex grows
    radishes. There is one civilised way to settle this, and you are all invited.</p>
    ${raw(embed)}
    <h2>The form guide</h2>
    <p>He measures two scarves around the middle. When knocked, he sounds like a wardrobe. The bathroom scales went
    under him on Tuesday and have not been seen since.</p>
    <p>The stakes are play money. The loser still has to help me lift him.</p>
    <details>
      <summary>The two lines that put the bet in this post</summary>
      <pre>${embed}</pre>
    </details>
    <h2>Also running at the club</h2>
    <potluck-group code="${group.code}" show="bets"><a href="${publicUrl}/groups/${group.id}">The club's open bets</a></potluck-group>
  </article>
  <aside aria-label="The allotment club">
    <h2>The club table</h2>
    <potluck-group code="${group.code}" show="table"><a href="${publicUrl}/groups/${group.id}">${group.name}</a></potluck-group>
    <h2>Your seed money</h2>
    <potluck-wallet><a href="${publicUrl}/wallet">Open your wallet</a></potluck-wallet>
    <h2>Start a rivalry</h2>
    <potluck-create question="Will the slugs get the lettuce first?"><a href="${publicUrl}/create-bet">Make a bet</a></potluck-create>
    <h2>Over the fence</h2>
    <potluck-friends><a href="${publicUrl}/friends">See your friends</a></potluck-friends>
  </aside>
</main>
<footer>Everyone here is fictional. No pumpkin was weighed against its will.</footer>
</body>
</html>`);
}
