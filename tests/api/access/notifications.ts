import { unsubscribeLinks } from "../../../api/notifications/unsubscribe.ts";
import { type AccessTable, anyone, notEmbeds, signedIn } from "../access-table.ts";

export const rows: AccessTable = {
  "GET /notifications": { gets: signedIn, also: notEmbeds },
  "GET /notifications/unread": { gets: signedIn, also: notEmbeds },
  "POST /notifications/read": { gets: signedIn, also: notEmbeds },
  "GET /notifications/preferences": { gets: signedIn, also: ["chat"] },
  "PATCH /notifications/preferences": { gets: signedIn, also: ["chat"] },
  "POST /notifications/unsubscribe": {
    gets: anyone,
    given: ({ world, stranger }) => ({
      query: { token: unsubscribeLinks(world.deps, { id: stranger.id, email: null }).pageUrl.split("#")[1] },
    }),
  },
};
