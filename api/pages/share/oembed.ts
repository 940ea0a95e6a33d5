import type { Context } from "hono";
import { FRAME_WIDTH, frameSize, iframeCode, linkCode } from "../../../widgets/share/embed-code.ts";
import { findBetByCode } from "../../bets/queries/read.ts";
import { betInLink } from "../../contract/links.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalid, notFound, Refusal } from "../../platform/errors.ts";
import { PICTURE, pictureUrl } from "../picture/picture-address.ts";

function sizeLimit(http: Context, name: "maxwidth" | "maxheight"): number {
  const given = http.req.query(name);
  if (!given) return Number.POSITIVE_INFINITY;
  if (!/^\d+$/.test(given) || Number(given) === 0) {
    throw invalid(name, `${name} must be a whole number of pixels, 1 or more.`);
  }
  return Number(given);
}

/** Consumers send the link as it was pasted, perhaps with a tracking query, a last slash or the other scheme. */
function codeIn(link: string, publicUrl: string): string | undefined {
  const url = URL.canParse(link) ? new URL(link) : undefined;
  const isBetPage = url?.host === new URL(publicUrl).host && /^\/(b\/\w+|bet\/\w+(\/[a-z]+)?)\/?$/.test(url.pathname);
  return isBetPage ? betInLink(url.pathname) : undefined;
}

export async function answerOembed(deps: Deps, http: Context): Promise<Response> {
  http.header("Access-Control-Allow-Origin", "*");
  http.header("X-Content-Type-Options", "nosniff");
  const { url, format } = http.req.query();
  if (!url) throw invalid("url", "url must be the link to a bet.");
  if (format && format !== "json") throw new Refusal(501, "not_implemented", "The only format is json.");
  const [maxWidth, maxHeight] = [sizeLimit(http, "maxwidth"), sizeLimit(http, "maxheight")];
  const code = codeIn(url, deps.settings.publicUrl);
  const bet = code && (await findBetByCode(deps, code));
  if (!bet) throw notFound("There is no bet at this link.");

  const width = Math.min(FRAME_WIDTH, maxWidth);
  const look = { compact: frameSize(bet, {}, width).height > maxHeight };
  const size = { width, height: Math.min(frameSize(bet, look, width).height, maxHeight) };
  const thumbnail = {
    thumbnail_url: pictureUrl(bet),
    thumbnail_width: PICTURE.width,
    thumbnail_height: PICTURE.height,
  };
  http.header("Cache-Control", "public, max-age=60");
  return http.json({
    version: "1.0",
    type: "rich",
    provider_name: "Potluck",
    provider_url: deps.settings.publicUrl,
    title: bet.question,
    author_name: bet.creator.name,
    // WordPress strips `hidden`, and shows the quote until the frame reports its height. Others show the frame alone.
    html: `<blockquote hidden>${linkCode(bet)}</blockquote>${iframeCode(bet, look, size)}`,
    ...size,
    // The limits bind the thumbnail too.
    ...(maxWidth >= PICTURE.width && maxHeight >= PICTURE.height && thumbnail),
  });
}
