import { isApiError } from "../../api/contract/api-error.ts";
import { hasOptions } from "../../api/contract/kinds/kinds.ts";
import { type BetDraft, stakeRuleOf, type Variant } from "../bet-draft/draft.ts";
import { type DraftErrors, termFields } from "../bet-draft/validate-draft.ts";

const quickFields: Record<string, keyof BetDraft> = {
  question: "question",
  ...termFields,
  wager_amount: "stake",
  maxStake: "maxStake",
  stake: "ownStake",
  challenge: "opponent",
  "challenge.stake": "theirStake",
  judgeId: "judge",
  deadline: "deadline",
  resolveBy: "resolveBy",
  visibility: "visibility",
};

const fieldsByWireName: Record<Variant, Record<string, keyof BetDraft>> = {
  quick: quickFields,
  full: {
    ...quickFields,
    description: "description",
    evidence_requirement: "evidenceRequirement",
    category: "category",
  },
};

/** Turns a failed request into a message, beside the field that caused it when the form shows that field. */
export function draftErrorsFromApi(error: unknown, variant: Variant, draft: BetDraft): DraftErrors {
  if (!isApiError(error)) return { form: "Failed to create bet. Please try again." };
  if (error.isOutcomeUnknown || error.status === 507 || (error.status === 403 && draft.group))
    return { form: error.message };
  if (error.status === 401) return { form: "Authentication required. Please log in again." };
  if (error.status === 403) return { form: "You don't have permission to create this bet." };
  if (error.status >= 500) return { form: "Server error. Please try again later." };
  if (error.status === 0) return { form: "Network error. Please check your connection and try again." };
  if (error.code === "insufficient_funds") {
    const other = stakeRuleOf(draft) === "challenge" ? "lower your stake" : "create the bet without a pick";
    return { form: `${error.message} You can also ${other}.` };
  }
  const fields: typeof quickFields = { ...fieldsByWireName[variant], pick: hasOptions(draft) ? "pick" : "guesses" };
  const name = error.field ?? "";
  const field = fields[name] ?? fields[name.replace(/[.[].*/, "")];
  return { [field ?? "form"]: error.message || "Invalid bet data. Please check all fields." };
}
