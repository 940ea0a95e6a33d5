import { type AccessTable, everywhere as also, sending, signedIn } from "../access-table.ts";

export const rows: AccessTable = {
  "POST /bets/draft": { gets: signedIn, also, given: sending({ text: "Rain? $5 in 2 hours", timeZone: "UTC" }) },
  "POST /bets/draft/time": { gets: signedIn, also, given: sending({ text: "in 2 hours", timeZone: "UTC" }) },
  "POST /bets/draft/pool": { gets: signedIn, also, given: sending({ text: "Lions v Bears, in 2 hours" }) },
};
