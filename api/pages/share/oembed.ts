import type { Context } from "hono";
import {
  betLink,
  FRAME_WIDTH,
  type FrameSize,
  frameCode,
  frameSize,
  groupLink,
  iframeCode,
  type Link,
  linkCode,
} from "../../../widgets/share/embed-code.ts";
import { findBetByCode } from "../../bets/queries/read.ts";
import { betInLink, groupInLink } from "../../contract/links.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalid, notFound, Refusal } from "../../platform/errors.ts";
import { PICTURE, pictureUrl } from "../picture/picture-address.ts";
import { findPublicGroup } from "../public-group.ts";

function sizeLimit(http: Context, name: "maxwidth" | "maxheight"): number {
  const given = http.req.query(name);
  if (!given) return Number.POSITIVE_INFINITY;
  if (!/^\d+$/.test(given) || Number(given) === 0) {
    throw invalid(name, `${name} must be a whole number of pixels, 1 or more.`);
  }
  return Number(given);
}

/** Consumers send the link as it was pasted, perhaps with a tracking query, a last slash or the other scheme. */
function pathIn(link: string, publicUrl: string): string {
  const url = URL.canParse(link) ? new URL(link) : undefined;
  return url?.host === new URL(publicUrl).host ? url.pathname : "";
}

interface Embed {
  link: Link;
  size: FrameSize;
  iframe: string;
  /** Further fields of the answer. */
  fields?: object;
}

async function betEmbed(deps: Deps, path: string, most: FrameSize): Promise<Embed | undefined> {
  const code = /^\/(b\/\w+|bet\/\w+(\/[a-z]+)?)\/?$/.test(path) && betInLink(path);
  const bet = code && (await findBetByCode(deps, code));
  if (!bet) return undefined;
  const width = Math.min(FRAME_WIDTH, most.width);
  const look = { compact: frameSize(bet, {}, width).height > most.height };
  const size = { width, height: Math.min(frameSize(bet, look, width).height, most.height) };
  const thumbnail = {
    thumbnail_url: pictureUrl(bet),
    thumbnail_width: PICTURE.width,
    thumbnail_height: PICTURE.height,
  };
  return {
    link: betLink(bet),
    size,
    iframe: iframeCode(bet, look, size),
    // The limits bind the thumbnail too.
    fields: {
      author_name: bet.creator.name,
      ...(most.width >= PICTURE.width && most.height >= PICTURE.height && thumbnail),
    },
  };
}

/** Room for a full page of bets and of the table. */
const GROUP_HEIGHT = 1300;

async function groupEmbed(deps: Deps, path: string, most: FrameSize): Promise<Embed | undefined> {
  const id = groupInLink(path);
  const group = id && (await findPublicGroup(deps, id));
  if (!group) return undefined;
  const link = groupLink(group, deps.settings.publicUrl);
  const size = { width: Math.min(FRAME_WIDTH, most.width), height: Math.min(GROUP_HEIGHT, most.height) };
  // The table comes last, so it is what a lower frame would cut off. WordPress allows no more than 1,000 pixels.
  const show = size.height < GROUP_HEIGHT ? "table" : undefined;
  return { link, size, iframe: frameCode(`/embed/group/${group.code}`, link, { show }, size) };
}

export async function answerOembed(deps: Deps, http: Context): Promise<Response> {
  http.header("Access-Control-Allow-Origin", "*");
  http.header("X-Content-Type-Options", "nosniff");
  const { url, format } = http.req.query();
  if (!url) throw invalid("url", "url must be the link to a bet or a public group.");
  if (format && format !== "json") throw new Refusal(501, "not_implemented", "The only format is json.");
  const most = { width: sizeLimit(http, "maxwidth"), height: sizeLimit(http, "maxheight") };
  const path = pathIn(url, deps.settings.publicUrl);
  const embed = await (path.startsWith("/groups/") ? groupEmbed : betEmbed)(deps, path, most);
  if (!embed) throw notFound("There is no bet or public group at this link.");

  http.header("Cache-Control", "public, max-age=60");
  return http.json({
    version: "1.0",
    type: "rich",
    provider_name: "Potluck",
    provider_url: deps.settings.publicUrl,
    title: embed.link.text,
    // WordPress strips `hidden`, and shows the quote until the frame reports its height. Others show the frame alone.
    html: `<blockquote hidden>${linkCode(embed.link)}</blockquote>${embed.iframe}`,
    ...embed.size,
    ...embed.fields,
  });
}
