import { z } from "zod";
import { pictureTypes } from "../pictures.ts";
import { comment, evidence, newComment, picture, thread, threadQuery } from "../schemas/comments.ts";
import { type EndpointTable, outsideEmbeds } from "./endpoint.ts";

const admits = outsideEmbeds;
const image = { admits, answer: z.string().meta({ format: "binary" }), answerTypes: ["image/webp"] } as const;

export const commentEndpoints = {
  "GET /bets/{id}/comments": { summary: "A bet's thread, newest first", admits, query: threadQuery, answer: thread },
  "POST /bets/{id}/comments": {
    summary: "Comment on a bet: for its creator, its participants and the creator's friends",
    admits,
    idempotent: true,
    body: newComment,
    answer: z.object({ comment }),
    status: 201,
  },
  "DELETE /bets/{id}/comments/{commentId}": {
    summary: "Delete a comment and its pictures: for its author and the bet's creator",
    idempotent: "receipt",
    admits,
  },
  "GET /bets/{id}/evidence": {
    summary: "What came with a bet's rulings and its dispute, oldest first",
    admits,
    answer: z.object({ evidence: z.array(evidence) }),
  },
  "POST /pictures": {
    summary: "Upload a picture, to post with a comment, ruling or dispute within a day",
    admits,
    fileTypes: pictureTypes,
    answer: z.object({ picture }),
    status: 201,
  },
  "GET /pictures/{id}": { ...image, summary: "A picture" },
  "GET /pictures/{id}/thumbnail": { ...image, summary: "A small square from a picture" },
} as const satisfies EndpointTable;
