import postgres from "postgres";

/** `undefined` leaves TLS to the driver, which reads the address and `PGSSLMODE`. */
export type TlsMode = "require" | false | undefined;

const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
const THIS_MACHINE = ["localhost", "127.0.0.1", "::1"];

/**
 * The ways to connect, in the order to try them. What the address asks for is the only way. If it is silent, TLS
 * comes first, except on this machine, where it would cost time and protect nothing.
 */
export function tlsModesFor(url: string): TlsMode[] {
  const { searchParams } = new URL(url);
  const asked = searchParams.getAll("sslmode").at(-1) ?? searchParams.get("ssl") ?? process.env.PGSSLMODE;
  // Beside `sslrootcert`, the driver would take a misspelt `verify-full` as leave to skip the check of the name.
  if (asked && ![...SSL_MODES, "true", "false"].includes(asked)) {
    throw new Error(`its sslmode must be one of ${SSL_MODES.join(", ")}`);
  }
  const { ssl, host, path } = postgres(url).options;
  if (asked || ssl) return [undefined];
  if (path) return [false];
  return host.every((name) => THIS_MACHINE.includes(name)) ? [false, "require"] : ["require", false];
}

/** Whether the server may accept the same login with TLS switched the other way. 28000 is a refusal by pg_hba.conf. */
export const mayWantOtherTls = ({ code = "", message }: NodeJS.ErrnoException): boolean =>
  ["SSL_NOT_SUPPORTED", "CHANNEL_BINDING_REQUIRED", "28000"].includes(code) || /\b(SSL|TLS) required/i.test(message);
