import { isApiError } from "../../api/contract/api-error.ts";
import type { BetDraft, Variant } from "../bet-draft/draft.ts";
import type { DraftErrors } from "../bet-draft/validate-draft.ts";

const quickFields: Record<string, keyof BetDraft> = {
  question: "question",
  outcomes: "options",
  wager_amount: "stake",
  deadline: "deadline",
  resolveBy: "resolveBy",
  visibility: "visibility",
  optionIndex: "pick",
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
export function draftErrorsFromApi(error: unknown, variant: Variant): DraftErrors {
  if (!isApiError(error)) return { form: "Failed to create bet. Please try again." };
  if (error.isOutcomeUnknown || error.status === 507) return { form: error.message };
  if (error.status === 401) return { form: "Authentication required. Please log in again." };
  if (error.status === 403) return { form: "You don't have permission to create this bet." };
  if (error.status >= 500) return { form: "Server error. Please try again later." };
  if (error.status === 0) return { form: "Network error. Please check your connection and try again." };
  if (error.code === "insufficient_funds")
    return { form: `${error.message} You can also create the bet without a pick.` };
  const field = fieldsByWireName[variant][error.field?.split(/[.[]/)[0] ?? ""];
  return { [field ?? "form"]: error.message || "Invalid bet data. Please check all fields." };
}
