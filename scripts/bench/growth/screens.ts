import { popularQuery } from "../../../api/contract/schemas/popular.ts";
import { nameOf } from "./names.ts";

/** The calls that a screen makes, on someone's nth visit. */
export type Screen = (visit: number) => string[];

const inTurn = <Choice>(choices: readonly Choice[], visit: number): Choice => choices[visit % choices.length] as Choice;

const popularFilters = ["", "", "&category=Work", "&timeframe=week", "&category=Weather&timeframe=today"];

/** From two letters, which thousands of names share, to a whole name and one that nobody has. */
function searchOn(visit: number): string {
  const name = nameOf(visit);
  const [first = "", last = ""] = name.split(" ");
  return inTurn(
    [first.slice(0, 2), first, last.slice(0, 4), `${first} ${last.slice(0, 1)}`, name, `${last}zq`, last],
    visit,
  );
}

export const screens: Record<string, Screen> = {
  dashboard: () => [
    "/auth/session",
    "/site",
    "/notifications/unread",
    "/wallet",
    "/users/me/stats",
    "/friends/activity",
    "/bets/suggested?page=1&limit=2",
    "/bets/my?status=active&page=1",
    "/bets/my?needsMe=true&limit=3",
  ],
  "my bets": () => ["/bets/my?page=1", "/users/me/stats"],
  ...Object.fromEntries(
    popularQuery.shape.filter
      .unwrap()
      .options.map((order): [string, Screen] => [
        `Popular, ${order}`,
        (visit) => [`/bets/popular?filter=${order}${inTurn(popularFilters, visit)}`],
      ]),
  ),
  wallet: () => ["/wallet", "/wallet/trend", "/users/me/transactions?page=1&limit=10"],
  standings: (visit) => [`/standings?period=${inTurn(["month", "all"], visit)}`],
  "friend search": (visit) => [`/friends/search?search=${encodeURIComponent(searchOn(visit))}`],
};
