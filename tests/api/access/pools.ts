import { game } from "../../support/groups.ts";
import { DAY } from "../../support/world.ts";
import { type AccessTable, anyone, creatorOnly, everywhere, notEmbeds, signedIn } from "../access-table.ts";

/** A pool of the creator's that the participant has joined. */
const inAPool =
  (bodyIn = (_world) => undefined) =>
  async ({ world, creator, participant }) => {
    const pool = await creator.create({ kind: "pool", outcomes: undefined, questions: [game(world), game(world)] });
    await participant.act(pool, "join", {});
    return { params: { id: pool.id, n: "0" }, body: bodyIn(world) };
  };

const changing = (bodyIn) => ({ gets: creatorOnly, also: notEmbeds, given: inAPool(bodyIn) });

export const rows: AccessTable = {
  "GET /bets/{id}/questions": { gets: anyone, also: everywhere, given: inAPool() },
  "GET /bets/{id}/questions/{n}/picks": { gets: signedIn, also: everywhere, given: inAPool() },
  "GET /bets/{id}/table": { gets: signedIn, also: everywhere, given: inAPool() },
  "GET /bets/{id}/export": { gets: signedIn, also: notEmbeds, given: inAPool() },
  "POST /bets/{id}/draft/results": {
    gets: signedIn,
    also: everywhere,
    given: inAPool(() => ({ text: "Lions 2-1 Bears" })),
  },
  "PUT /bets/{id}/picks": {
    gets: [401, 409, 200, 409],
    also: everywhere,
    given: inAPool(() => ({ picks: { 0: [2, 1] } })),
  },
  "POST /bets/{id}/questions": changing((world) => ({ questions: [game(world, 24)] })),
  "PATCH /bets/{id}/questions/{n}": changing((world) => ({ deadline: world.inMs(DAY) })),
  "PUT /bets/{id}/results": changing(() => ({ results: { 0: [2, 1] } })),
};
