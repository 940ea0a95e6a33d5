import { and, eq, isNull, or, sql } from "drizzle-orm";
import { linkMinutes } from "../accounts/linking/sign-in-links.ts";
import { readPerson } from "../accounts/people.ts";
import { type UserRow, users } from "../accounts/tables.ts";
import { type BetRow, bets } from "../bets/tables.ts";
import { betInLink, isCode } from "../contract/links.ts";
import { formatCents } from "../contract/money.ts";
import type { ListedPerson } from "../contract/schemas/host.ts";
import { counted } from "../contract/text.ts";
import { claimLink } from "../host/claim-link.ts";
import { listPeople, signInLinkFor, suspendPerson, unsuspendPerson } from "../host/people.ts";
import { addHost, removeHost } from "../host/role.ts";
import { takeDownBet } from "../host/take-down.ts";
import type { Deps } from "../platform/deps.ts";
import { notFound } from "../platform/errors.ts";
import type { Report } from "./report.ts";

const PEOPLE_LISTED = 200;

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
  const code = betInLink(given) ?? given;
  const [bet] = await deps.db
    .select({ id: bets.id })
    .from(bets)
    .where(isCode(code) ? or(eq(bets.id, code), eq(bets.shareCode, code)) : sql`false`);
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

export async function takeDownCommand(deps: Deps, typed: string): Promise<Report> {
  const id = await betIdFrom(deps, typed);
  const { bet, outcome, cards } = await takeDownBet(deps, null, id);
  if (outcome === "was_down") return { ok: true, lines: [`${id} was already taken down.`] };
  const lines = [
    `Took down ${id}, by ${describePerson(await readPerson(deps.db, bet.creatorId))}.`,
    outcome === "refunded" ? `Returned ${stakesOf(bet)}.` : "It was final, so no money moved.",
    "Erased its question, options, notes, thread and pictures.",
    ...(cards > 0 ? [`The bots will redraw ${counted(cards, "chat card")}.`] : []),
  ];
  return { ok: true, lines };
}

export async function suspendCommand(deps: Deps, typed: string): Promise<Report> {
  const person = await personFrom(deps, typed);
  const { endedSessions, refunded } = await suspendPerson(deps, null, person.id);
  const lines = [
    person.suspendedAt
      ? `${describePerson(person)} was already suspended.`
      : `Suspended ${describePerson(person)}, and ended ${counted(endedSessions, "session")}.`,
    ...refunded.map((bet) => `Cancelled their unruled bet ${bet.id}, and returned ${stakesOf(bet)}.`),
  ];
  return { ok: true, lines };
}

export async function unsuspendCommand(deps: Deps, typed: string): Promise<Report> {
  const person = await personFrom(deps, typed);
  await unsuspendPerson(deps, null, person.id);
  const outcome = person.suspendedAt ? "can sign in again" : "was not suspended";
  return { ok: true, lines: [`${describePerson(person)} ${outcome}.`] };
}

export async function signInLinkCommand(deps: Deps, typed: string): Promise<Report> {
  const person = await personFrom(deps, typed);
  const who = describePerson(person);
  if (person.suspendedAt) return { ok: false, lines: [`${who} is suspended. Unsuspend them first.`] };
  const { url } = await signInLinkFor(deps, null, person.id);
  return {
    ok: true,
    lines: [`Give this link to ${who} alone. It works once, within ${linkMinutes.host / 60} hours.`, url],
  };
}

function personLine(person: ListedPerson): string {
  const marks = [person.email, person.isHost && "host", person.isGuest && "guest", person.isSuspended && "suspended"];
  const seen = person.lastSeenAt.slice(0, 16).replace("T", " ");
  return `${seen}  ${describePerson(person)}  ${printable(marks.filter(Boolean).join(", "))}`.trimEnd();
}

export async function peopleCommand({ db }: Deps, search: string | undefined): Promise<Report> {
  const { people, total } = await listPeople(db, { search: search?.trim(), page: 1, limit: PEOPLE_LISTED });
  if (total === 0) return { ok: true, lines: [search ? `No account matches “${search}”.` : "There are no accounts."] };
  const rest = total > people.length ? [`${total - people.length} more are not listed. Add a name to search for.`] : [];
  return {
    ok: true,
    lines: [`${counted(total, "account")}, by when last seen (UTC):`, ...people.map(personLine), ...rest],
  };
}

async function listHosts(deps: Deps): Promise<string[]> {
  const hosts = await deps.db.select().from(users).where(eq(users.isHost, true)).orderBy(users.createdAt);
  const link = await claimLink(deps);
  return [
    ...hosts.map((host) => `${describePerson(host)}${host.suspendedAt ? ", suspended" : ""}`),
    ...(link ? ["There is no host who can sign in. Whoever uses this link becomes one:", link] : []),
  ];
}

export async function hostCommand(deps: Deps, verb: string, typed: string | undefined): Promise<Report> {
  if (verb === "list" && !typed) return { ok: true, lines: await listHosts(deps) };
  if (!typed || !["add", "remove"].includes(verb)) {
    return { ok: false, lines: ["Usage: potluck host add WHO, potluck host remove WHO, or potluck host list"] };
  }
  const person = await personFrom(deps, typed);
  const who = describePerson(person);
  if (verb === "remove") {
    const wasHost = await removeHost(deps.db, person.id, "host_removed");
    return { ok: true, lines: [`${who} ${wasHost ? "is no longer" : "was not"} a host.`] };
  }
  const isNew = await addHost(deps.db, person.id);
  const isUnproved = person.email !== null && person.emailStatus === "unconfirmed";
  const lines = [
    `${who} ${isNew ? "is now" : "was already"} a host. Their page is ${deps.settings.publicUrl}/host`,
    ...(isUnproved ? ["Their email is unconfirmed, and anyone can type one. Check that this is who you meant."] : []),
  ];
  return { ok: true, lines };
}
