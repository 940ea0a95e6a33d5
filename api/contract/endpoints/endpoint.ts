import type { z } from "zod";
import type { SessionKind } from "../vocabulary.ts";

/** One call of the API. Validation, access, the OpenAPI document and the client's types all come from these. */
export interface Endpoint {
  summary: string;
  /**
   * Defaults to `required`. `optional` also serves signed-out callers, `none` ignores the session, and `service` takes
   * the bots' token.
   */
  session?: "optional" | "none" | "service";
  /** The kinds of session that may call it. The default is web only. */
  admits?: readonly SessionKind[];
  /**
   * Honours `Idempotency-Key`, in one of three ways. With `true`, the use case claims the key in its transaction.
   * With `receipt`, a success is noted afterwards, and a repeat succeeds without running. With `session`, a repeat gets
   * the session that the first call started.
   */
  idempotent?: true | "receipt" | "session";
  /** For a `receipt` call that has an answer: the endpoint that answers a repeat. */
  repeatAnsweredBy?: "GET /users/me" | "POST /auth/logout";
  query?: z.ZodType;
  body?: z.ZodType;
  /** Whether a body that was sent is a pool's, which may be larger than others. */
  isPoolBody?: (json: object) => boolean;
  /** The media types of a body that is a file. The route reads it itself. */
  fileTypes?: readonly string[];
  /** Absent for an answer with no content. */
  answer?: z.ZodType;
  /** The media types of an answer that is not JSON, or not always. */
  answerTypes?: readonly string[];
  status?: 201;
}

export type EndpointTable = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Endpoint>;

export const anySession = ["web", "embed", "chat", "apiKey"] as const;
/** Every kind of session but embeds, since other people's sites are not trusted with rulings. */
export const outsideEmbeds = ["web", "chat", "apiKey"] as const;
