import { limits } from "../../../api/contract/limits.ts";
import { notALink, readLink } from "../../../api/contract/links.ts";
import type { Picture } from "../../../api/contract/schemas/comments.ts";
import { isBlank } from "../../../api/contract/text.ts";

/** The links and pictures of a draft, or of something posted. A draft's links are as typed, and may be blank. */
export interface Attached {
  links: string[];
  pictures: Picture[];
}

export const NOTHING_ATTACHED: Attached = { links: [], pictures: [] };

export const hasAttached = ({ links, pictures }: Attached): boolean => pictures.length > 0 || !links.every(isBlank);

export const toAttachments = ({ links, pictures }: Attached): { links: string[]; pictures: string[] } => ({
  links,
  pictures: pictures.map(({ id }) => id),
});

export function linkProblem(typed: string): string | null {
  if (typed.length > limits.linkLength) {
    return `A link can be at most ${limits.linkLength.toLocaleString("en-US")} characters`;
  }
  return isBlank(typed) || readLink(typed) ? null : notALink;
}
