import type { Bet } from "../../../api/contract/schemas/bets.ts";
import type { KindName } from "../../../api/contract/vocabulary.ts";
import { actionId, type Button } from "./message.ts";

/** The buttons by which someone gives a pick or a result. A press runs the action `verb` with the bet's id and the pick. */
type PickInput = (bet: Bet, verb: string, style?: Button["style"]) => Button[];

const pickInputs: Record<KindName, PickInput> = {
  choice: (bet, verb, style) =>
    bet.options.map(({ id, text }) => ({ label: text, action: actionId(verb, bet.id, id), style })),
};

export const pickButtons: PickInput = (bet, verb, style) => pickInputs[bet.kind](bet, verb, style);
