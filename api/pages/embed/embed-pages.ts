import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { type Context, Hono } from "hono";
import { html, raw } from "hono/html";
import type { FrameWidget } from "../../../widgets/embed/frame.ts";
import { betInLink, groupInLink } from "../../contract/links.ts";
import type { Deps } from "../../platform/deps.ts";
import { OUTAGE_RETRY_SECONDS } from "../../platform/http/error-answer.ts";
import { hashSource, styleRulesFor } from "../markup.ts";
import { acceptsEncoding, noSuchFile, staticFile } from "../static-files.ts";
import type { EmbedBuild, FrameParts } from "./embed-build.ts";
import { type FrameContent, frameContent } from "./frame-content.tsx";

/** The whole frame in one answer, and the policy that allows its own inline parts and no others. */
function frameDocument(parts: FrameParts, content: FrameContent, publicUrl: string): { text: string; policy: string } {
  const { state, card, problem } = content.view;
  const css = [
    parts.styles[content.styles],
    ...content.kinds.map((kind) => parts.kinds[kind].style),
    styleRulesFor(card, state.style),
  ].join("");
  const head = html`<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${content.title}</title><base target="_blank"><style>${raw(css)}</style>`;
  const body = html`<main data-state="${JSON.stringify(state)}"${problem && " hidden"}>${raw(card)}</main><div>${raw(problem)}</div><script>${raw(parts.boot)}</script>`;
  return {
    text: `${html`<!doctype html><html lang="en" data-theme="${state.theme}" data-style="${state.style}">${head}${body}</html>`}`,
    policy: [
      "default-src 'none'",
      `script-src 'self' ${hashSource(parts.boot)}`,
      `style-src 'self' ${hashSource(css)}`,
      // In a sandbox such as WordPress's, WebKit matches nothing to 'self', and the card could not refresh.
      `connect-src 'self' ${publicUrl}`,
      // The create form ends on the share panel, whose Embed tab previews a card.
      ...(state.widget.name === "create" ? ["frame-src 'self'"] : []),
      "img-src 'self' data: blob:",
      "base-uri 'none'",
      "form-action 'none'",
    ].join("; "),
  };
}

const CACHE_MS = 2000;
const MAX_CACHED_FRAMES = 500;

interface Answer {
  status: FrameContent["status"];
  headers: Record<string, string> & { ETag: string };
  text: string;
  gzipped?: Uint8Array<ArrayBuffer>;
}

function answerFor(parts: FrameParts, content: FrameContent, asJson: boolean, publicUrl: string): Answer {
  const { text, policy } = asJson
    ? { text: JSON.stringify(content.view), policy: "default-src 'none'" }
    : frameDocument(parts, content, publicUrl);
  // The text is in the tag too, since the creator's name changes without a new version of the bet.
  const tag = createHash("sha256").update(`${parts.id} ${content.revision} ${text}`).digest("base64url");
  const headers = {
    "Content-Type": `${asJson ? "application/json" : "text/html"}; charset=utf-8`,
    "Content-Security-Policy": policy,
    "Cache-Control": content.status === 503 ? "no-store" : "public, max-age=0, s-maxage=5",
    ETag: `W/"${tag.slice(0, 22)}"`,
    Vary: "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    ...(content.status === 503 && { "Retry-After": String(OUTAGE_RETRY_SECONDS) }),
    // A sandboxed frame has no origin, so even its own address is foreign to it.
    ...(asJson && { "Access-Control-Allow-Origin": "*" }),
  };
  return { status: content.status, headers, text };
}

function send(http: Context, answer: Answer): Response {
  const { status, headers, text } = answer;
  if (status === 200 && http.req.header("If-None-Match")?.includes(headers.ETag.slice(2))) {
    return http.body(null, 304, headers);
  }
  if (!acceptsEncoding(http, "gzip")) return http.body(text, status, headers);
  answer.gzipped ??= gzipSync(text, { level: 9 });
  return http.body(answer.gzipped, status, { ...headers, "Content-Encoding": "gzip" });
}

/** People paste a whole link as readily as its code. */
const codeInLink = { bet: betInLink, group: groupInLink };

/** `/embed.js` and everything under `/embed/`: the only pages that another site may frame. None reads a cookie. */
export function embedPages(deps: Deps, build: () => EmbedBuild | undefined): Hono {
  const pages = new Hono();
  const recent = new Map<string, Promise<Answer>>();

  async function frame(http: Context, widget?: FrameWidget): Promise<Response> {
    const parts = build();
    if (!parts) return http.text("Potluck's embeds are not built. Run `npm run build`.", 503);
    const { url } = http.req;
    let answer = recent.get(url);
    if (!answer) {
      const query = http.req.query();
      const asJson = query.format === "json";
      answer = frameContent(deps, parts, widget, query).then((content) =>
        answerFor(parts, content, asJson, deps.settings.publicUrl),
      );
      if (recent.size < MAX_CACHED_FRAMES) {
        recent.set(url, answer);
        setTimeout(() => recent.delete(url), CACHE_MS).unref();
      }
    }
    return send(http, await answer);
  }

  pages.on("GET", ["/embed.js", "/embed/assets/*"], (http) => {
    const built = build();
    return (built && staticFile(http, built)) ?? noSuchFile(http);
  });
  for (const name of ["bet", "group"] as const) {
    const paths = ["", "/", "/:code", "/:code/"].map((rest) => `/embed/${name}${rest}`);
    pages.on("GET", paths, (http) => {
      const typed = http.req.param("code") ?? "";
      return frame(http, { name, code: codeInLink[name](typed) ?? typed.trim() });
    });
  }
  for (const name of ["wallet", "create", "friends"] as const) {
    pages.on("GET", [`/embed/${name}`, `/embed/${name}/`], (http) => frame(http, { name }));
  }
  pages.get("/embed/*", (http) => frame(http));
  return pages;
}
