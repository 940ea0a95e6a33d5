import { html } from "hono/html";
import type { ReactNode } from "react";
import { ReaderBetCard } from "../../../widgets/bet-card/reader-bet-card.tsx";
import { NewcomerGuide } from "../../../widgets/bet-parts/newcomer-guide.tsx";
import { Logo } from "../../../widgets/ui/logo.tsx";
import type { Bet } from "../../contract/schemas/bets.ts";
import { markupOf, styleRulesFor } from "../markup.ts";
import { PICTURE, pictureUrl } from "../picture/picture-address.ts";
import { shareText } from "./share-text.ts";

/** What a friend who was sent a link sees while the shell loads, laid out by the shell's own style sheet. */
export const prerender = (content: ReactNode): string =>
  markupOf(
    <div className="prerendered">
      <div className="prerendered__header">
        <Logo />
      </div>
      <div className="prerendered__main">{content}</div>
    </div>,
  );

const prerenderBet = (bet: Bet): string =>
  prerender(
    <div className="prerendered__columns">
      <div className="prerendered__column">
        <ReaderBetCard bet={bet} headingLevel={1} />
        <noscript className="pl-muted">To take part, turn JavaScript on and reload this page.</noscript>
      </div>
      <div className="prerendered__column">
        <NewcomerGuide bet={bet} />
      </div>
    </div>,
  );

function headOf(bet: Bet): string {
  const summary = shareText(bet);
  const openGraph = {
    type: "website",
    site_name: "Potluck",
    url: bet.shareUrl,
    title: bet.question,
    description: summary,
    image: pictureUrl(bet),
    "image:type": "image/png",
    "image:width": PICTURE.width,
    "image:height": PICTURE.height,
    "image:alt": summary,
  };
  const named = {
    description: summary,
    "twitter:card": "summary_large_image",
    "twitter:title": bet.question,
    "twitter:description": summary,
    "twitter:image": pictureUrl(bet),
    "twitter:image:alt": summary,
  };
  const oembed = new URL(`/oembed?${new URLSearchParams({ url: bet.shareUrl, format: "json" })}`, bet.shareUrl);
  return [
    html`<title>${bet.question} · Potluck</title>`,
    html`<link rel="canonical" href="${bet.shareUrl}">`,
    html`<link rel="alternate" type="application/json+oembed" href="${oembed.href}" title="${bet.question}">`,
    ...Object.entries(openGraph).map(([name, value]) => html`<meta property="og:${name}" content="${value}">`),
    ...Object.entries(named).map(([name, value]) => html`<meta name="${name}" content="${value}">`),
  ].join("\n");
}

/** Replacing by function keeps a `$&` in a question from being read as a pattern. */
export const replaced = (document: string, part: RegExp, text: string): string => document.replace(part, () => text);

export const TITLE = /<title>.*?<\/title>/s;
export const DESCRIPTION = /<meta name="description"[^>]*>/;
export const NOSCRIPT = /<noscript>.*?<\/noscript>/s;

export interface PageDocument {
  text: string;
  /** The text of its one `<style>`, which the page's policy must allow. */
  inlineStyle?: string;
}

/** Adds one bet's preview tags to the shell's HTML. `drawsCard` also draws its card, as a signed-out reader sees it. */
export function shareDocument(
  shell: string,
  bet: Bet | undefined,
  drawsCard: boolean,
  kindStyle: string,
): PageDocument {
  if (!bet) {
    const titled = replaced(shell, TITLE, "<title>Bet not found · Potluck</title>");
    return { text: replaced(titled, NOSCRIPT, "<noscript>There is no bet at this link.</noscript>") };
  }
  const bare = shell.replace(DESCRIPTION, "");
  if (!drawsCard) return { text: replaced(bare, TITLE, headOf(bet)) };

  const prerendered = prerenderBet(bet);
  const inlineStyle = kindStyle + styleRulesFor(prerendered);
  // The card's styles are the remote's, and would otherwise wait for its scripts.
  const styled = bare.replaceAll('<link rel="preload" as="style"', '<link rel="stylesheet"');
  const head = `${headOf(bet)}\n<style>${inlineStyle}</style>`;
  return { text: replaced(replaced(styled, NOSCRIPT, prerendered), TITLE, head), inlineStyle };
}
