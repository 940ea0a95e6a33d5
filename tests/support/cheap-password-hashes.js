// Loaded into a quick run's tests and servers, where hundreds of sign-ups would take a third of a second each.
// They still hash with scrypt, at a sixteenth of the cost. The full run pays all of it.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const CHEAP_N = 2 ** 11;

const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, cost, done) => {
  const N = process.env.FULL_COST_HASHES ? cost.N : Math.min(cost.N, CHEAP_N);
  scrypt(password, salt, length, { ...cost, N }, done);
};
syncBuiltinESMExports();
