import { toPerson } from "../../accounts/people.ts";
import type { CommentContent, Picture } from "../../contract/schemas/comments.ts";
import type { CommentRow } from "./tables.ts";

export type PictureFacts = Pick<Picture, "id" | "width" | "height">;

export const picturePath = (id: string): string => `/api/pictures/${id}`;

export const toPicture = ({ id, width, height }: PictureFacts): Picture => ({
  id,
  url: picturePath(id),
  thumbnailUrl: `${picturePath(id)}/thumbnail`,
  width,
  height,
});

export interface CommentFacts {
  row: CommentRow;
  authorName: string;
  pictures: PictureFacts[] | null;
}

export const toCommentContent = ({ row, authorName, pictures }: CommentFacts): CommentContent => ({
  id: row.id,
  author: toPerson({ id: row.authorId, name: authorName }),
  text: row.text,
  links: row.links,
  pictures: (pictures ?? []).map(toPicture),
  createdAt: row.createdAt.toISOString(),
});
