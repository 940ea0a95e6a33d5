import { zoneAbbreviations } from "../../../api/contract/zone-abbreviations.ts";

/** Zones that Node lists under an old spelling. */
const respelled: Record<string, string> = {
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Europe/Kiev": "Europe/Kyiv",
};

/**
 * Places that no zone is named after, and countries where nearly everyone keeps one zone's time. A name under several
 * zones is asked about.
 */
const places: Record<string, string> = {
  "America/New_York":
    "US/Eastern, east coast, NY, NYC, New York City, Boston, Washington, Washington DC, DC, Philadelphia, Atlanta, Miami, Orlando, Tampa, Charlotte, Pittsburgh, Baltimore, Cleveland, Portland, Florida, Georgia, Massachusetts, Michigan, New Jersey, North Carolina, Ohio, Pennsylvania, Virginia",
  "America/Chicago":
    "US/Central, Houston, Dallas, Austin, San Antonio, Minneapolis, St Louis, Kansas City, Nashville, New Orleans, Milwaukee, Texas, Illinois, Minnesota, Missouri, Wisconsin",
  "America/Denver": "US/Mountain, Salt Lake City, Albuquerque, Colorado, Utah",
  "America/Los_Angeles":
    "US/Pacific, west coast, LA, SF, San Francisco, San Diego, Sacramento, Seattle, Portland, Las Vegas, California, Nevada, Oregon, Washington",
  "America/Phoenix": "Arizona",
  "America/Anchorage": "Alaska",
  "Pacific/Honolulu": "Hawaii",
  "America/Toronto": "Montreal, Ottawa, Ontario, Quebec",
  "America/Edmonton": "Calgary, Alberta",
  "America/Vancouver": "British Columbia",
  "America/Mexico_City": "Guadalajara",
  "America/Sao_Paulo": "Rio, Rio de Janeiro, Brasilia",
  "America/Buenos_Aires": "Argentina",
  "America/Santiago": "Chile",
  "America/Guayaquil": "Ecuador, Quito",
  "Asia/Kolkata": "IST, Mumbai, Delhi, New Delhi, Bangalore, Bengaluru, Chennai, Hyderabad, Pune",
  "Europe/Dublin": "IST",
  "Asia/Jerusalem": "IST, Tel Aviv",
  "Europe/London": "GMT, Britain, Great Britain, England, Scotland, Wales, Manchester, Edinburgh, Glasgow, Belfast",
  "Europe/Amsterdam": "Holland, Rotterdam",
  "Europe/Berlin": "central European, Germany, Deutschland, Munich, Hamburg, Frankfurt, Cologne",
  "Europe/Athens": "eastern European",
  "Europe/Kyiv": "Ukraine",
  "Europe/Lisbon": "Portugal, Porto",
  "Europe/Madrid": "Spain, Barcelona",
  "Europe/Prague": "Czech Republic",
  "Europe/Rome": "Milan",
  "Europe/Zurich": "Geneva",
  "Europe/Istanbul": "Turkey, Ankara",
  "Africa/Johannesburg": "Cape Town",
  "Asia/Tbilisi": "Georgia",
  "Asia/Dubai": "UAE, Abu Dhabi",
  "Asia/Karachi": "Lahore, Islamabad",
  "Asia/Ho_Chi_Minh": "Ho Chi Minh City, Hanoi",
  "Asia/Kuala_Lumpur": "Malaysia",
  "Asia/Shanghai": "China, Beijing, Shenzhen",
  "Asia/Seoul": "Korea",
  "Asia/Tokyo": "Osaka",
  "Australia/Sydney": "Canberra",
  "Pacific/Auckland": "New Zealand, NZ, Wellington",
};

const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/^\s*the |( standard| daylight| summer)? time( ?zone)?\s*$/g, "")
    .replace(/[^a-z0-9+]/g, "");

/** Node 20 has the property, and later versions the method. */
type LocaleWithZones = { timeZones?: string[]; getTimeZones?(): string[] | undefined };

/** A country's zones, with those that the table above knows first, since more people live there. */
function zonesOfCountry(region: string): string[] {
  const locale = new Intl.Locale("und", { region }) as LocaleWithZones;
  const zones = (locale.getTimeZones?.() ?? locale.timeZones ?? []).map((zone) => respelled[zone] ?? zone);
  return [...new Set([...Object.keys(places).filter((zone) => zones.includes(zone)), ...zones])];
}

function indexNames(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  const add = (zone: string, names: string[]): void => {
    for (const name of names.map(fold).filter(Boolean))
      index.set(name, [...new Set([...(index.get(name) ?? []), zone])]);
  };
  for (const [zone, names] of Object.entries(places)) add(zone, names.split(","));
  for (const [zone, ...names] of zoneAbbreviations) add(zone, names.join(" ").split(" "));
  for (const listed of Intl.supportedValuesOf("timeZone")) {
    const zone = respelled[listed] ?? listed;
    add(
      zone,
      [listed, zone].flatMap((id) => [id, id.slice(id.lastIndexOf("/") + 1)]),
    );
  }
  const countryNames = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  for (const region of letters.flatMap((first) => letters.map((second) => first + second))) {
    const name = fold(countryNames.of(region) ?? "");
    if (name && !index.has(name)) index.set(name, zonesOfCountry(region));
  }
  for (const name of ["us", "usa", "america"]) index.set(name, zonesOfCountry("US"));
  return index;
}

const zonesByName = indexNames();

/** The zones that a name may mean: a zone's own, an abbreviation, a country, a city, or "city, region". */
export function zonesMeant(typed: string): string[] {
  const [place = "", region = ""] = typed.split(",").map(fold);
  const zones = zonesByName.get(fold(typed)) ?? zonesByName.get(place);
  if (!region || zonesByName.has(fold(typed))) return zones ?? [];
  // Two letters after a city are a state or a province, even "CT" or "LA".
  if (region.length === 2 && region !== "uk") return zones?.filter((zone) => zone.startsWith("America/")) ?? [];
  const inRegion = zonesByName.get(region) ?? [];
  return zones?.filter((zone) => inRegion.includes(zone)) ?? inRegion;
}

/** Suggestions while typing: what the words mean already, then the zones with a name that starts with them. */
export function zonesLike(typed: string): string[] {
  const start = fold(typed);
  const begun = [...zonesByName].flatMap(([name, zones]) => (name.startsWith(start) ? zones : []));
  return [...new Set([...zonesMeant(typed), ...begun])];
}
