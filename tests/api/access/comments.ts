import { marked, upload } from "../../support/pictures.ts";
import { type AccessRow, type AccessTable, notEmbeds, sending, signedIn } from "../access-table.ts";

const postedPicture: AccessRow = {
  gets: signedIn,
  also: notEmbeds,
  async given({ world, ally, bet }) {
    const { id } = await upload(world, ally);
    await ally.act(bet, "comments", { pictures: [id] });
    return { params: { id } };
  },
};

export const rows: AccessTable = {
  "GET /bets/{id}/comments": { gets: signedIn, also: notEmbeds },
  "POST /bets/{id}/comments": { gets: [401, 403, 200, 200], also: notEmbeds, given: sending({ text: "Hello" }) },
  "DELETE /bets/{id}/comments/{commentId}": {
    gets: [401, 403, 403, 200],
    also: notEmbeds,
    async given({ ally, bet }) {
      const { comment } = await ally.act(bet, "comments", { text: "Hello" });
      return { params: { commentId: comment.id } };
    },
  },
  "GET /bets/{id}/evidence": { gets: signedIn, also: notEmbeds },
  "POST /pictures": { gets: signedIn, also: notEmbeds, given: async () => ({ body: await marked().png().toBuffer() }) },
  "GET /pictures/{id}": postedPicture,
  "GET /pictures/{id}/thumbnail": postedPicture,
};
