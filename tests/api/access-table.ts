import type { EndpointName } from "../../api/contract/endpoints.ts";
import type { SessionKind } from "../../api/contract/vocabulary.ts";

export const roles = ["visitor", "stranger", "participant", "creator"] as const;

/** People with no part in a bet, by their place in its group, which is for members only. */
export const groupRoles = ["outsider", "removed", "member", "organiser"] as const;

export interface AccessRow {
  /** The status that each role gets, in the order of `roles`. 200 stands for any success. */
  gets: [number, number, number, number];
  /** The same in the order of `groupRoles`. By default, a bet's route is a 404 to the first two, and treats the others as strangers. */
  inGroup?: [number, number, number, number];
  /** The kinds of session besides web that may make the call. The contract must say the same. */
  also?: SessionKind[];
  /**
   * Brings the scene to the state that the call needs, and returns the call's `params`, `query` and `body`.
   * The scene has `world`, the four roles, the `caller`, and an open `bet` in which the participant picked option 1 and
   * an `ally` of the creator picked 0. Parameters default to that bet's id.
   * A visitor makes the call that was prepared for the stranger.
   */
  given?: (scene) => unknown;
}

export type AccessTable = Partial<Record<EndpointName, AccessRow>>;

export const anyone: AccessRow["gets"] = [200, 200, 200, 200];
export const signedIn: AccessRow["gets"] = [401, 200, 200, 200];
export const creatorOnly: AccessRow["gets"] = [401, 403, 403, 200];
export const everywhere: SessionKind[] = ["embed", "chat", "apiKey"];
export const notEmbeds: SessionKind[] = ["chat", "apiKey"];

export const sending = (body) => () => ({ body });
