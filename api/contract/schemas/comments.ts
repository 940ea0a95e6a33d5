import { z } from "zod";
import { limits } from "../limits.ts";
import { notALink, readLink } from "../links.ts";
import { person } from "./accounts.ts";
import { line, prose, queryInteger, resultOrNull, time } from "./fields.ts";

const links = z
  .array(
    line("A link", limits.linkLength).refine((typed) => typed === "" || readLink(typed) !== null, notALink),
    "links must be a list of web addresses",
  )
  .meta({ description: `At most ${limits.links}, http or https only. example.com/x is read as https.` })
  .transform((typed) => [...new Set(typed.flatMap((each) => readLink(each) ?? []))])
  .refine((urls) => urls.length <= limits.links, `At most ${limits.links} links can be added`);

const notPictureIds = "pictures must be a list of ids from POST /pictures";
const pictureIds = z
  .array(z.string(notPictureIds).regex(/^pic_\w{1,40}$/, notPictureIds), notPictureIds)
  .meta({ description: `At most ${limits.pictures} ids of the caller's own uploads. Each can be posted once.` })
  .transform((ids) => [...new Set(ids)])
  .refine((ids) => ids.length <= limits.pictures, `At most ${limits.pictures} pictures can be added`);

/** What a comment, a ruling and a dispute can carry. */
export const attachments = z.object({ links: links.nullish(), pictures: pictureIds.nullish() });
export type Attachments = z.output<typeof attachments>;

export const hasAttachments = (given: Attachments): boolean => Boolean(given.links?.length || given.pictures?.length);

export const newComment = z
  .object({ text: prose("Comment").nullish(), ...attachments.shape })
  .refine((body) => body.text || hasAttachments(body), {
    path: ["text"],
    error: "A comment needs some text, a link or a picture",
  });
export type NewComment = z.output<typeof newComment>;

export const picture = z
  .object({
    id: z.string(),
    url: z.string().meta({ description: "A path on this site. It needs a session, like any call." }),
    thumbnailUrl: z.string(),
    width: z.int(),
    height: z.int(),
  })
  .meta({ id: "Picture" });
export type Picture = z.output<typeof picture>;

const commentContent = z.object({
  id: z.string(),
  author: person,
  text: z.string(),
  links: z.array(z.string()),
  pictures: z.array(picture),
  createdAt: time,
});
export type CommentContent = z.output<typeof commentContent>;

export const comment = commentContent
  .extend({
    canDelete: z.boolean(),
    deleted: z.boolean().meta({ description: "Its author deleted it during a vote. Only this marker is left." }),
  })
  .meta({ id: "Comment" });
export type Comment = z.output<typeof comment>;

export const threadQuery = z.object({
  before: queryInteger("before", 1, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER).meta({
    description: "The `earlier` of the previous page. Unlike a page number, it holds while people keep talking.",
  }),
  limit: queryInteger("limit", 1, limits.pageSize, 20),
});
export type ThreadQuery = z.output<typeof threadQuery>;

export const thread = z.object({
  comments: z.array(comment),
  total: z.int(),
  earlier: z.int().nullable().meta({ description: "Send it as `before` for the next page. Null on the last." }),
  canComment: z.boolean(),
});
export type Thread = z.output<typeof thread>;

export const evidence = commentContent
  .extend({
    kind: z.enum(["ruling", "dispute"]),
    result: resultOrNull.meta({ description: "What its author said happened; null if nobody won." }),
    option: z.int().nullable().meta({ description: "The same as an index." }),
    takenBack: z.boolean().meta({ description: "True for a ruling that its author took back." }),
  })
  .meta({ id: "Evidence" });
export type Evidence = z.output<typeof evidence>;
