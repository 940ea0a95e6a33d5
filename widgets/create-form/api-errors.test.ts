import { expect, test } from "vitest";
import { ApiError } from "../../api/contract/api-error.ts";
import { startingDraft } from "../bet-draft/draft.ts";
import { draftErrorsFromApi } from "./api-errors.ts";

const refusal = (field) => new ApiError(400, { error: "No.", code: "invalid", field });
const draft = startingDraft("full");

test("a refusal goes to its field, or to the form when that field is not shown", () => {
  expect(draftErrorsFromApi(refusal("outcomes.1"), "full", draft)).toEqual({ options: "No." });
  expect(draftErrorsFromApi(refusal("evidence_requirement"), "quick", draft)).toEqual({ form: "No." });
});

test.each([
  ["sides.1", "score", "sides"],
  ["pick", "list", "pick"],
  ["pick", "date", "guesses"],
  ["stake", "choice", "ownStake"],
  ["challenge", "choice", "opponent"],
  ["challenge.stake", "choice", "theirStake"],
  ["judgeId", "number", "judge"],
] as const)("a refusal of %s on a %s is shown at %s", (name, kind, field) => {
  expect(draftErrorsFromApi(refusal(name), "quick", { ...draft, kind })).toEqual({ [field]: "No." });
});
