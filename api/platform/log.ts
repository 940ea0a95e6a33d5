import { DrizzleQueryError } from "drizzle-orm";
import { type DestinationStream, destination, type Logger, pino } from "pino";
import { databaseFault } from "./database/faults.ts";
import type { Settings } from "./settings.ts";

export type Log = Logger;

const FLUSH_MS = 20;

/** Buffers standard output for a moment, because a write for each request would cost a tenth of a fast call. */
function bufferedStdout(): DestinationStream {
  // A log file on a full disk must not end the process. Lines wait for room, and past a megabyte they are dropped.
  const output = destination({ dest: 1, sync: true, maxLength: 2 ** 20 }).on("error", () => {});
  let buffered = "";
  function flush(): void {
    process.off("exit", flush);
    output.write(buffered);
    buffered = "";
  }
  return {
    write(line) {
      if (buffered === "") {
        setTimeout(flush, FLUSH_MS).unref();
        process.on("exit", flush);
      }
      buffered += line;
    },
  };
}

const framesOf = (error: Error): string[] => error.stack?.match(/(?<=^ {4}at ).*/gm) ?? [];

/** Database errors quote the query's values, so only their code and place are kept. */
function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { message: String(error) };
  const fault = databaseFault(error);
  if (!fault && !(error instanceof DrizzleQueryError)) {
    return { name: error.name, message: error.message, stack: framesOf(error) };
  }
  const query = error instanceof DrizzleQueryError ? error.query.slice(0, 300) : undefined;
  // Class 22 (bad data) is the one whose messages repeat the value.
  const message = fault?.code.startsWith("22") ? undefined : (fault ?? (error.cause as Error | undefined))?.message;
  return { name: "DatabaseError", code: fault?.code, constraint: fault?.constraint, message, query };
}

/** Log errors as `{ err }`, because only that key is cleared of private values. */
export function createLog(settings: Settings, output: DestinationStream = bufferedStdout()): Log {
  return pino(
    {
      level: settings.logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    output,
  );
}
