import { and, eq, isNull, or } from "drizzle-orm";
import { createSignInLink, linkMinutes } from "../accounts/linking/sign-in-links.ts";
import { readPerson } from "../accounts/people.ts";
import { suspend, unsuspend } from "../accounts/suspension.ts";
import { type UserRow, users } from "../accounts/tables.ts";
import { removeFilesWithoutRows } from "../bets/comments/pictures/store.ts";
import { lockBet } from "../bets/lifecycle/locked-bet.ts";
import { refundUnruledBy, takeDown } from "../bets/lifecycle/take-down.ts";
import { findBetByCode } from "../bets/queries/read.ts";
import type { BetRow } from "../bets/tables.ts";
import { reopenCardsOf } from "../chat/cards.ts";
import { betInLink } from "../contract/links.ts";
import { formatCents } from "../contract/money.ts";
import { counted } from "../contract/text.ts";
import type { Deps } from "../platform/deps.ts";
import { notFound } from "../platform/errors.ts";
import type { Report } from "./report.ts";

/** A name must not be able to send commands to the host's terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

const describePerson = ({ name, username, id }: Pick<UserRow, "name" | "username" | "id">): string =>
  `${printable(name)} (@${username}, ${id})`;

const stakesOf = ({ participantCount, stakeCents, potCents }: BetRow): string =>
  potCents === participantCount * stakeCents
    ? `${counted(participantCount, "stake")} of ${formatCents(stakeCents)}`
    : `${counted(participantCount, "stake")}, ${formatCents(potCents)} in all`;

/** Chat apps and mail put brackets or quotes round what is copied. */
const stripBrackets = (typed: string): string => typed.trim().replace(/^[<("']+|[>)"'.,]+$/g, "");

async function betIdFrom(deps: Deps, typed: string): Promise<string> {
  const given = stripBrackets(typed);
  const bet = await findBetByCode(deps, betInLink(given) ?? given);
  if (!bet) throw notFound(`There is no bet at “${given}”. Give its link, share code or id.`);
  return bet.id;
}

/** Only an email has an `@` inside it, and a profile's link ends in an id or a username. */
async function personFrom({ db }: Deps, typed: string): Promise<UserRow> {
  const given = stripBrackets(typed);
  const word = (/\/([^/?#]+)\/?(?:[?#].*)?$/.exec(given)?.[1] ?? given).replace(/^@|^mailto:/, "");
  const folded = word.toLowerCase();
  const named = or(eq(users.id, word), eq(users.username, folded), eq(users.email, folded));
  const [person] = await db
    .select()
    .from(users)
    .where(and(named, isNull(users.deletedAt)));
  if (!person) throw notFound(`No account matches “${given}”. Give its email, username, id or profile link.`);
  return person;
}

export async function takeDownBet(deps: Deps, typed: string): Promise<Report> {
  const id = await betIdFrom(deps, typed);
  const { bet, outcome, cards } = await deps.db.transaction(async (tx) => {
    const locked = await lockBet(tx, deps, id);
    return { bet: locked.bet, outcome: await takeDown(locked), cards: await reopenCardsOf(tx, [id]) };
  });
  await removeFilesWithoutRows(deps);
  if (outcome === "was_down") return { ok: true, lines: [`${id} was already taken down.`] };
  const lines = [
    `Took down ${id}, by ${describePerson(await readPerson(deps.db, bet.creatorId))}.`,
    outcome === "refunded" ? `Returned ${stakesOf(bet)}.` : "It was final, so no money moved.",
    "Erased its question, options, notes, thread and pictures.",
    ...(cards > 0 ? [`The bots will redraw ${counted(cards, "chat card")}.`] : []),
  ];
  return { ok: true, lines };
}

export async function suspendPerson(deps: Deps, typed: string): Promise<Report> {
  const person = await personFrom(deps, typed);
  const ended = await suspend(deps.db, person.id);
  const refunded = await refundUnruledBy(deps, person.id);
  const lines = [
    person.suspendedAt
      ? `${describePerson(person)} was already suspended.`
      : `Suspended ${describePerson(person)}, and ended ${counted(ended, "session")}.`,
    ...refunded.map((bet) => `Cancelled their unruled bet ${bet.id}, and returned ${stakesOf(bet)}.`),
  ];
  return { ok: true, lines };
}

export async function unsuspendPerson(deps: Deps, typed: string): Promise<Report> {
  const person = await personFrom(deps, typed);
  await unsuspend(deps.db, person.id);
  const outcome = person.suspendedAt ? "can sign in again" : "was not suspended";
  return { ok: true, lines: [`${describePerson(person)} ${outcome}.`] };
}

export async function signInLinkFor(deps: Deps, typed: string): Promise<Report> {
  const person = await personFrom(deps, typed);
  const who = describePerson(person);
  if (person.suspendedAt) return { ok: false, lines: [`${who} is suspended. Unsuspend them first.`] };
  const { url } = await createSignInLink(deps, person.id, "host");
  return {
    ok: true,
    lines: [`Give this link to ${who} alone. It works once, within ${linkMinutes.host / 60} hours.`, url],
  };
}
