// Loaded into the servers that a quick run starts, where hundreds of sign-ups would take a third of a second each.
// They still hash with scrypt, at a sixteenth of the cost. The API's in-process tests and the full run pay all of it.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, cost, done) =>
  scrypt(password, salt, length, { ...cost, N: cost.N / 16 }, done);
syncBuiltinESMExports();
