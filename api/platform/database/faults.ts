import { DrizzleQueryError } from "drizzle-orm";
import { SetupError } from "../errors.ts";

export interface DatabaseFault {
  code: string;
  message: string;
  detail: string | undefined;
  constraint: string | undefined;
}

/** Unwraps drizzle's error, and gives PostgreSQL's own in the same shape for both drivers. */
export function databaseFault(error: unknown): DatabaseFault | undefined {
  const cause = error instanceof DrizzleQueryError ? error.cause : error;
  if (!(cause instanceof Error && "severity" in cause)) return undefined;
  const fault = cause as unknown as Error & {
    code: string;
    detail?: string;
    constraint?: string;
    constraint_name?: string;
  };
  const { code, message, detail } = fault;
  return { code, message, detail, constraint: fault.constraint ?? fault.constraint_name };
}

/** PostgreSQL's codes for a lost, refused or timed-out session, then the driver's, then the system's. */
const UNAVAILABLE_CODES = [
  /^(?:08...|57P0.|53300|25P03)$/,
  /^(?:CONNECT(?:ION)?_\w+|QUEUE_TIMEOUT|QUERY_TIMEOUT)$/,
  /^(?:ECONN\w+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E\w+UNREACH)$/,
];

/** PgBouncer gives every error the code of a broken connection, so only its words tell a mistake from an outage. */
const POOLER_REFUSALS =
  /unsupported startup parameter|no such (database|user)|does not exist|authentication failed|(SSL|TLS) required/;

/** Whether the error comes from an outage, so that trying again later may work. */
export function isDatabaseUnavailable(error: unknown): boolean {
  if (error instanceof DrizzleQueryError || error instanceof SetupError) return isDatabaseUnavailable(error.cause);
  if (!(error instanceof Error)) return false;
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  if (code === "08P01" && POOLER_REFUSALS.test(error.message)) return false;
  // A server that is down has removed its socket file.
  const noSocketFile = code === "ENOENT" && syscall === "connect";
  return noSocketFile || UNAVAILABLE_CODES.some((codes) => codes.test(code));
}
