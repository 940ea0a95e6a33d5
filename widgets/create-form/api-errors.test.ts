import { expect, test } from "vitest";
import { ApiError } from "../../api/contract/api-error.ts";
import { draftErrorsFromApi } from "./api-errors.ts";

test("a refusal goes to its field, or to the form when that field is not shown", () => {
  const refusal = (field) => new ApiError(400, { error: "No.", code: "invalid", field });
  expect(draftErrorsFromApi(refusal("outcomes.1"), "full")).toEqual({ options: "No." });
  expect(draftErrorsFromApi(refusal("evidence_requirement"), "quick")).toEqual({ form: "No." });
});
