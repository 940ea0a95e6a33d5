// Loaded into the browser tests' shared server in a quick run, where hundreds of people sign up only to set a scene,
// at a third of a second each. It still hashes with scrypt, at a low cost. Every other server pays the real one.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, cost, done) => scrypt(password, salt, length, { ...cost, N: 16 }, done);
syncBuiltinESMExports();
