import { type AccessTable, anyone, creatorOnly, everywhere, notEmbeds, sending, signedIn } from "../access-table.ts";

const ruled =
  (body?) =>
  async ({ creator, bet }) => {
    await creator.rule(bet, 0);
    return { body };
  };
const objection = { reason: "Not so", optionIndex: 1 };

export const rows: AccessTable = {
  "POST /bets": {
    gets: signedIn,
    inGroup: [404, 404, 200, 200],
    also: everywhere,
    given: ({ world, group }) => ({ body: world.betBody({ groupId: group?.id }) }),
  },
  "GET /bets/my": { gets: signedIn, also: everywhere },
  "GET /bets/popular": { gets: anyone, also: everywhere },
  "GET /users/me/stats": { gets: signedIn, also: everywhere },
  "GET /users/{id}/bets": {
    gets: signedIn,
    also: everywhere,
    given: ({ creator }) => ({ params: { id: creator.id } }),
  },
  "GET /bets/{id}": { gets: anyone, also: everywhere },
  "GET /bets/{id}/timeline": { gets: signedIn, also: everywhere },
  "GET /live": { gets: anyone, also: everywhere },
  "PATCH /bets/{id}": { gets: creatorOnly, also: notEmbeds, given: sending({ category: "Work" }) },
  "POST /bets/{id}/share": { gets: signedIn, also: everywhere },
  "POST /bets/{id}/join": { gets: [401, 200, 409, 200], also: everywhere, given: sending({ optionIndex: 0 }) },
  "POST /bets/{id}/leave": { gets: [401, 409, 200, 409], also: everywhere },
  "PUT /bets/{id}/pick": {
    gets: [401, 409, 200, 409],
    also: everywhere,
    async given({ creator, participant }) {
      const bet = await creator.create({ hidden: true });
      await participant.join(bet, 1);
      return { params: { id: bet.id }, body: { pick: 0 } };
    },
  },
  "POST /bets/{id}/decline": {
    gets: [401, 403, 200, 403],
    also: everywhere,
    given: async ({ creator, participant }) => ({
      params: { id: (await creator.create({ pick: 0, challenge: { stake: 5, opponentId: participant.id } })).id },
    }),
  },
  "POST /bets/{id}/reopen": {
    gets: creatorOnly,
    also: notEmbeds,
    given: ({ world, creator, bet }) => creator.act(bet, "close").then(sending({ deadline: world.inMs(7_200_000) })),
  },
  "POST /bets/{id}/close": { gets: creatorOnly, also: notEmbeds },
  "POST /bets/{id}/cancel": { gets: creatorOnly, also: notEmbeds },
  "POST /bets/{id}/resolve": {
    gets: creatorOnly,
    also: notEmbeds,
    given: ({ creator, bet }) => creator.act(bet, "close").then(sending({ winningOptionIndex: 0 })),
  },
  "POST /bets/{id}/unresolve": { gets: creatorOnly, also: notEmbeds, given: ruled() },
  "POST /bets/{id}/accept": { gets: [401, 403, 200, 403], also: notEmbeds, given: ruled() },
  "POST /bets/{id}/dispute": { gets: [401, 403, 200, 403], also: notEmbeds, given: ruled(objection) },
  "POST /bets/{id}/vote": {
    gets: [401, 403, 200, 200],
    also: notEmbeds,
    async given({ creator, participant, bet }) {
      await creator.rule(bet, 0);
      await participant.act(bet, "dispute", objection);
      return { body: { optionIndex: null } };
    },
  },
};
