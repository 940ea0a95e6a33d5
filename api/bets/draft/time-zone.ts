import { type DateTime, FixedOffsetZone, IANAZone, type Zone } from "luxon";
import { zoneAbbreviations } from "../../contract/zone-abbreviations.ts";
import { cite, ParseError } from "./errors.ts";

interface NamedZone {
  zone: Zone;
  /** Set for an abbreviation such as EST, which is valid for only part of the year. */
  season?: { name: string; summer: boolean };
}

/** Abbreviations with several meanings, and the zones whose residents mean their own time by them. */
const localAbbreviations = new Map([
  ["ist", /Kolkata|Calcutta|Dublin|Jerusalem/],
  ["cst", /Shanghai|Taipei|Mexico_City|Regina|Costa_Rica/],
  ["mst", /Phoenix/],
  ["est", /Panama|Jamaica|Cancun/],
  ["pst", /Manila/],
  ["aest", /Brisbane/],
]);

const OFFSET = /(?:\b(?:utc|gmt) ?|(?<=:\d\d ?|[ap]m ))([+−-])(\d{1,2})(?::?([0-5]\d))?(?![\w:])/;
const IANA = /\b(?:africa|america|antarctica|asia|atlantic|australia|europe|indian|pacific|etc|us)\/[\w/+-]+/;
const CONTINENTS = ["Europe", "America", "Asia", "Australia", "Africa", "Pacific"];

function abbreviated(name: string, own: string): NamedZone | undefined {
  if (localAbbreviations.get(name)?.test(own)) return { zone: IANAZone.create(own) };
  if (name === "ist") throw new ParseError("IST is India, Ireland or Israel. Name the zone, such as Asia/Kolkata.");
  for (const [id, always, winter, summer] of zoneAbbreviations) {
    if (always.split(" ").includes(name)) return { zone: IANAZone.create(id) };
    if (name === winter || name === summer) {
      return { zone: IANAZone.create(id), season: { name: name.toUpperCase(), summer: name === summer } };
    }
  }
  return undefined;
}

/** Luxon caches every name it is asked about, so only real cities are looked up. */
const cities = new Map(
  Intl.supportedValuesOf("timeZone")
    .filter((id) => CONTINENTS.includes(id.split("/")[0] ?? ""))
    .map((id) => [
      id
        .slice(id.lastIndexOf("/") + 1)
        .replaceAll("_", " ")
        .toLowerCase(),
      id,
    ]),
);

function ianaZone(name: string): Zone {
  if (!IANAZone.isValidZone(name))
    throw new ParseError(`${cite(name)} is not a time zone. Write it like Europe/Paris.`);
  return IANAZone.create(name);
}

/** Takes the zone out of lower-case words. Without one, the person's own holds. */
export function takeZone(text: string, own: string): NamedZone & { rest: string } {
  const offset = OFFSET.exec(text);
  if (offset) {
    const minutes = Number(offset[2]) * 60 + Number(offset[3] ?? 0);
    if (minutes > 14 * 60) throw new ParseError(`${cite(offset[0])} is not an offset from UTC.`);
    return { zone: FixedOffsetZone.instance(offset[1] === "+" ? minutes : -minutes), rest: text.replace(OFFSET, " ") };
  }
  const iana = IANA.exec(text);
  if (iana) return { zone: ianaZone(iana[0]), rest: text.replace(IANA, " ") };

  for (const { 0: whole, 1: name = "", index } of text.matchAll(/(?<=[\d ])([a-z]+)\b(?: time\b)?/g)) {
    const named = abbreviated(name, own);
    if (named) return { ...named, rest: `${text.slice(0, index)} ${text.slice(index + whole.length)}` };
  }
  for (const pattern of [/ ([a-z]+ [a-z]+) time$/, / ([a-z]+) time$/]) {
    const city = cities.get(pattern.exec(text)?.[1] ?? "");
    if (city) return { zone: IANAZone.create(city), rest: text.replace(pattern, "") };
  }
  return { zone: IANAZone.create(own), rest: text.replace(/ (?:my|local) time$/, "") };
}

/** The one moment at which the zone's clocks show this time. `moment` is luxon's guess at it. */
export function resolveLocalTime(moment: DateTime, wall: DateTime, { season }: NamedZone): DateTime {
  const shown = wall.toFormat("HH:mm 'on' MMMM d", { locale: "en-US" });
  if (moment.hour !== wall.hour || moment.minute !== wall.minute) {
    throw new ParseError(`There is no ${shown}: the clocks skip it. Choose another time.`);
  }
  const [first, second] = moment.getPossibleOffsets().filter((one) => !season || one.isInDST === season.summer);
  if (!first) {
    throw new ParseError(
      `${season?.name} is not in use at ${shown}, so that could be an hour off. Write ${moment.zoneName} or an offset such as UTC${moment.toFormat("Z")}.`,
    );
  }
  if (second) {
    throw new ParseError(
      `${shown} comes twice, as the clocks go back. Add UTC${first.toFormat("Z")} or UTC${second.toFormat("Z")}.`,
    );
  }
  return first;
}
