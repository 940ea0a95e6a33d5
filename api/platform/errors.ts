type RefusalStatus = 400 | 401 | 403 | 404 | 408 | 409 | 410 | 413 | 415 | 422 | 429 | 501 | 502 | 503 | 507;

interface RefusalDetails {
  field?: string;
  retryAfterSeconds?: number;
  /** Further properties of the error's body. */
  extra?: Record<string, unknown>;
}

/** A call that we will not carry out, with a sentence for the person who made it. */
export class Refusal extends Error {
  readonly status: RefusalStatus;
  readonly code: string;
  readonly details: RefusalDetails;

  constructor(status: RefusalStatus, code: string, message: string, details: RefusalDetails = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

export const invalid = (field: string | undefined, message: string): Refusal =>
  new Refusal(400, "invalid", message, { field });
export const forbidden = (message: string): Refusal => new Refusal(403, "forbidden", message);
export const notFound = (message: string): Refusal => new Refusal(404, "not_found", message);
export const conflict = (code: string, message: string, field?: string): Refusal =>
  new Refusal(409, code, message, { field });

/** A problem that the host must fix. The command prints the message, with no stack trace, and stops. */
export class SetupError extends Error {}
