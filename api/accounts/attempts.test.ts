import { randomBytes } from "node:crypto";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { expectRefusal, MINUTE, worldForFile } from "../../tests/support/world.ts";
import { hashing, hashQueue, passwordMatches } from "./passwords/hashing.ts";
import { resetLinkFor } from "./passwords/reset-and-change.ts";
import { users } from "./tables.ts";

const world = worldForFile({ RATE_LIMIT: "on" });
const login = (email, password) => world.visitor("POST /auth/login", { body: { email, password } });

/** No password matches it, and finding that out costs next to nothing. */
const quickHash = `scrypt$16$1$1$salt$${randomBytes(32).toString("base64url")}`;

async function givenAccount(email) {
  const { id } = await world.player();
  await world.deps.db.update(users).set({ email, passwordHash: quickHash }).where(eq(users.id, id));
}

async function guessUntilRefused(email) {
  for (let guess = 0; guess < 10; guess += 1) await expectRefusal(login(email, "wrong horse"), 401);
  await expectRefusal(login(email, "wrong horse"), 429, "rate_limited");
}

test("ten wrong guesses end the tries for a quarter of an hour, or until the password is reset", async () => {
  const email = "ana@example.com";
  await givenAccount(email);
  await guessUntilRefused(email);
  await world.skip(15 * MINUTE);
  await guessUntilRefused(email);

  const [, token] = (await resetLinkFor(world.deps, email)).split("#");
  await world.visitor("POST /auth/reset-password", { body: { token, password: "correct horse" } });
  expect((await login(email, "correct horse")).user.email).toBe(email);
});

test("a flood of passwords waits in a bounded queue, and the rest are turned away", async () => {
  const room = hashing.atOnce + hashing.waiting;
  const flood = await Promise.allSettled(Array.from({ length: room + 3 }, () => passwordMatches("guess", quickHash)));
  expect(flood.map(({ value, reason }) => reason?.code ?? value)).toEqual([
    ...Array(room).fill(false),
    ...Array(3).fill("busy"),
  ]);
});

test("a sign-in that was turned away does not use up a try", async () => {
  const email = "ben@example.com";
  await givenAccount(email);
  let open = () => {};
  const gate = new Promise((resolve) => (open = resolve));
  const line = Array.from({ length: hashing.atOnce + hashing.waiting }, () => hashQueue(() => gate));
  try {
    await expectRefusal(login(email, "wrong horse"), 503, "busy");
  } finally {
    open();
    await Promise.all(line);
  }
  await guessUntilRefused(email);
});
