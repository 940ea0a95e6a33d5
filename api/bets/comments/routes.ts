import type { Routes } from "../../platform/http/call.ts";
import { readEvidence } from "./evidence.ts";
import { servePicture } from "./pictures/store.ts";
import { receivePicture } from "./pictures/upload.ts";
import { deleteComment, postComment } from "./store.ts";
import { readThread } from "./thread.ts";

export const commentRoutes = {
  "GET /bets/{id}/comments": ({ deps, caller, params, query }) => readThread(deps.db, caller.userId, params.id, query),
  "POST /bets/{id}/comments": async (call) => ({ comment: await postComment(call, call.params.id, call.body) }),
  "DELETE /bets/{id}/comments/{commentId}": (call) => deleteComment(call, call.params.id, call.params.commentId),
  "GET /bets/{id}/evidence": async ({ deps, caller, params }) => ({
    evidence: await readEvidence(deps.db, caller.userId, params.id),
  }),
  "POST /pictures": async ({ deps, caller, http }) => ({ picture: await receivePicture(deps, caller.userId, http) }),
  "GET /pictures/{id}": (call) => servePicture(call, "image"),
  "GET /pictures/{id}/thumbnail": (call) => servePicture(call, "thumbnail"),
} satisfies Partial<Routes>;
