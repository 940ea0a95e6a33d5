import { eq } from "drizzle-orm";
import { users } from "../../../api/accounts/tables.ts";
import { claimLink } from "../../../api/host/claim-link.ts";
import { report } from "../../support/hosts.ts";
import { addConfirmedEmail } from "../../support/linking.ts";
import { upload } from "../../support/pictures.ts";
import { type AccessRow, type AccessTable, anyone, sending, signedIn } from "../access-table.ts";

/** No role of a bet may make these calls. `access.test.ts` also makes each as a host, with every kind of session. */
const hostsOnly = (given?: AccessRow["given"]): AccessRow => ({ gets: [401, 403, 403, 403], given });

const aboutAlly = hostsOnly(({ ally }) => ({ params: { id: ally.id } }));
const aboutReportedBet = hostsOnly(({ ally, bet }) => report(ally, "bet", bet));
const aboutReportedPicture = hostsOnly(async ({ world, ally, creator, bet }) => {
  const { id } = await upload(world, ally);
  await report(creator, "comment", (await ally.act(bet, "comments", { pictures: [id] })).comment);
  return { params: { id } };
});

/** An app with no running server answers a host 501 to these. `api/cli/health.embedded.test.ts` has a server. */
export const needServer = ["GET /host/health", "GET /host/checks", "POST /host/backups"];

export const rows: AccessTable = {
  "POST /reports": { gets: signedIn, given: ({ ally }) => ({ body: { kind: "name", id: ally.id } }) },
  "POST /claim/check": { gets: anyone, given: sending({ token: "hst_unknown" }) },
  "POST /claim": {
    gets: signedIn,
    async given({ world, caller }) {
      await world.deps.db.update(users).set({ isHost: false }).where(eq(users.isHost, true));
      if (caller) await addConfirmedEmail(world, caller);
      return { body: { token: new URL(await claimLink(world.deps)).hash.slice(1) } };
    },
  },
  "GET /host/people": hostsOnly(),
  "POST /host/people/{id}/suspend": aboutAlly,
  "POST /host/people/{id}/unsuspend": aboutAlly,
  "POST /host/people/{id}/sign-in-link": aboutAlly,
  "GET /host/reports": hostsOnly(),
  "POST /host/reports/{id}/take-down": aboutReportedBet,
  "POST /host/reports/{id}/dismiss": aboutReportedBet,
  "GET /host/pictures/{id}": aboutReportedPicture,
  "GET /host/pictures/{id}/thumbnail": aboutReportedPicture,
  "GET /host/health": hostsOnly(),
  "GET /host/checks": hostsOnly(),
  "POST /host/backups": hostsOnly(),
  "GET /host/log": hostsOnly(),
};
