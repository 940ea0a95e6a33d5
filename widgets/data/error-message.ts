import { type ApiError, isApiError } from "../../api/contract/api-error.ts";

/** The API's own sentence, or `fallback` for an error that was never meant for a person. */
export const errorMessage = (error: unknown, fallback: string): string =>
  isApiError(error) ? error.message : fallback;

export const isOutcomeUnknown = (error: unknown): error is ApiError => isApiError(error) && error.isOutcomeUnknown;

/** A toast or notice for a change that ended in an error. It says `failed` only if the change is known not to be made. */
export const describeFailure = (error: unknown, failed: string): { title: string; detail?: string } =>
  isOutcomeUnknown(error)
    ? { title: error.message }
    : { title: failed, detail: errorMessage(error, "Please try again.") };

/** True when the API said no, so nothing changed. After any other failure the call may still have gone through. */
export const wasRefused = (error: unknown): error is ApiError =>
  isApiError(error) && error.status >= 400 && (error.status < 500 || error.status === 507) && !error.isOutcomeUnknown;
