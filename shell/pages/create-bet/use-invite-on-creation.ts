import { useQueryClient } from "@tanstack/react-query";
import type { Person } from "../../../api/contract/schemas/accounts.ts";
import type { Bet } from "../../../api/contract/schemas/bets.ts";
import { describeFailure } from "../../../widgets/data/error-message.ts";
import { sendInvitations } from "../../../widgets/data/invitations.ts";
import { useApi, useNotify } from "../../../widgets/host/provider.tsx";

/** Invites people to a new bet. It avoids `useChange`, because it must finish after the form has unmounted. */
export function useInviteOnCreation(candidates: readonly Person[]): (bet: Bet) => void {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  return ({ id, judge, challenge }) => {
    // A judge cannot play. A named opponent has been told already, and nobody else can join.
    const people = challenge?.opponent ? [] : candidates.filter((person) => person.id !== judge?.id);
    const [first, ...others] = people;
    if (!first) return;
    const who = others.length === 0 ? first.name : `${people.length} people`;
    sendInvitations(api, { betId: id, people }, `${who} ${others.length === 0 ? "is" : "are"} invited.`).then(
      (toast) => {
        notify(toast);
        void queryClient.invalidateQueries({ queryKey: ["friends", "invitees"] });
      },
      (error) =>
        notify({
          tone: "error",
          title: describeFailure(error, `${who} could not be invited`).title,
          detail: "Use Invite Friends, or send the link.",
        }),
    );
  };
}
