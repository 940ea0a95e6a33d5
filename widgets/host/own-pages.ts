import { withQuery } from "./with-query.ts";

/** Paths on Potluck's own site. A widget on another site links to them for whatever it cannot do there. */
export const ownPages = {
  betById: (id: string): string => `/bet/${id}`,
  ruling: (id: string): string => `/bet/${id}/resolve`,
  result: (id: string): string => `/bet/${id}/resolution`,
  create: (start: { question?: string; category?: string; group?: { id: string } | null } = {}): string =>
    withQuery("/create-bet", {
      question: start.question || undefined,
      category: start.category,
      group: start.group?.id,
    }),
  createWithInvitee: (invite: string): string => withQuery("/create-bet", { invite }),
  challenge: (challenge: string): string => withQuery("/create-bet", { challenge }),
  addFunds: (need?: number): string => withQuery("/wallet/add-funds", { need }),
  group: (id: string): string => `/groups/${id}`,
  profile: (id: string): string => `/people/${id}`,
  wallet: "/wallet",
  withdraw: "/wallet/withdraw",
  friends: "/friends",
  keepAccount: "/keep-account",
};
