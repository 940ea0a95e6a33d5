import { type UseMutationResult, useQueryClient } from "@tanstack/react-query";
import type { ApiClient } from "../../api/contract/client.ts";
import type { Person } from "../../api/contract/schemas/accounts.ts";
import type { InvitationOutcome } from "../../api/contract/schemas/invitations.ts";
import { counted } from "../../api/contract/text.ts";
import type { Toast } from "../host/context.ts";
import { useApi, useNotify } from "../host/provider.tsx";
import { useChange } from "./use-change.ts";

interface Invitation {
  betId: string;
  people: readonly Pick<Person, "id" | "name">[];
}

/** What is said of one person, and of several, who got no invitation. */
const reasons: [InvitationOutcome["outcome"], string, string][] = [
  ["joined", "is already in this bet", "are already in this bet"],
  ["already_invited", "was already invited, and is not asked twice", "were already invited, and are not asked twice"],
  ["unavailable", "cannot be invited to this bet", "cannot be invited to this bet"],
];

/** Sends invitations, and returns the toast that says what happened. `allSent` is its title if everyone was invited. */
export async function sendInvitations(api: ApiClient, { betId, people }: Invitation, allSent: string): Promise<Toast> {
  const body = { userIds: people.map(({ id }) => id) };
  const answer = await api("POST /bets/{id}/invitees", { params: { id: betId }, body });
  const namesWith = (wanted: InvitationOutcome["outcome"]): string[] =>
    people
      .filter((person) => answer.people.some(({ id, outcome }) => id === person.id && outcome === wanted))
      .map(({ name }) => name);

  const sent = namesWith("invited").length;
  if (sent === people.length) return { tone: "success", title: allSent };
  const sentences = reasons.flatMap(([outcome, one, many]) => {
    const names = namesWith(outcome);
    if (names.length === 0) return [];
    return names.length === 1 ? `${names[0]} ${one}.` : `${names.length} people ${many}.`;
  });
  const title = sent === 0 ? "No invitation sent" : `${counted(sent, "invitation")} sent`;
  return { tone: "info", title, detail: sentences.join(" ") };
}

export function useInvite(onSent?: () => void): UseMutationResult<Toast, Error, Invitation> {
  const api = useApi();
  const notify = useNotify();
  const queryClient = useQueryClient();
  return useChange({
    mutationFn(invitation: Invitation) {
      const count = invitation.people.length;
      return sendInvitations(api, invitation, count === 1 ? "Invitation sent" : `${count} invitations sent`);
    },
    onSuccess(toast) {
      notify(toast);
      void queryClient.invalidateQueries({ queryKey: ["friends", "invitees"] });
      onSent?.();
    },
  });
}
