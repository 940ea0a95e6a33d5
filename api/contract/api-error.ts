import type { ErrorBody } from "./schemas/fields.ts";

export const OUTCOME_UNKNOWN = "We don’t know yet whether that went through.";

/** A refusal from the API, or with status 0 and code `network` or `timeout`, the lack of any answer. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  readonly code: string;
  readonly field: string | undefined;
  /** The whole error as sent, for the few that carry more than a sentence. */
  readonly body: ErrorBody;
  /** True for a change whose answer never came, so that it may or may not have been made. */
  readonly isOutcomeUnknown: boolean;

  constructor(status: number, body: ErrorBody, isOutcomeUnknown = false) {
    super(isOutcomeUnknown ? OUTCOME_UNKNOWN : body.error);
    this.isOutcomeUnknown = isOutcomeUnknown;
    this.status = status;
    this.code = body.code;
    this.field = body.field;
    this.body = body;
  }
}

/** Checks the name and not the class, because the shell and the widgets may each bundle their own copy of it. */
export const isApiError = (error: unknown): error is ApiError => error instanceof Error && error.name === "ApiError";
