import type { BetPick } from "../../contract/kinds/kind.ts";
import { type Asked, hasOptions, kindOf } from "../../contract/kinds/kinds.ts";
import type { NewBet } from "../../contract/schemas/bet-input.ts";
import { quickEvidenceRequirement } from "../../contract/vocabulary.ts";
import { invalid } from "../../platform/errors.ts";
import { validPick, validTerms } from "../refusals.ts";
import type { BetRow } from "../tables.ts";

/* Checks that the fields of a new bet make sense together. Each of them alone has passed the contract's schema. */

type Stakes = Pick<BetRow, "stakeCents" | "maxStakeCents" | "challenge">;
type Rules = Asked & Stakes & Pick<BetRow, "evidenceRequirement" | "hidden">;

function whatIsStaked({ stakeCents, maxStakeCents, challenge }: NewBet, asked: Asked, pick: BetPick | null): Stakes {
  if (challenge) {
    if (maxStakeCents)
      throw invalid("maxStake", "A challenge has two fixed stakes, so players cannot choose their own");
    if (asked.terms.outcomes?.length !== 2) throw invalid("challenge", "A challenge needs exactly two options");
    if (pick === null) throw invalid("pick", "A challenge needs your own pick. Your opponent gets the other side.");
    return { stakeCents, maxStakeCents: null, challenge: { stakeCents: challenge.stake, option: 1 - Number(pick) } };
  }
  if (maxStakeCents && !hasOptions(asked)) {
    throw invalid("maxStake", "Players can choose their own stake only on a bet with options");
  }
  if (maxStakeCents && maxStakeCents < stakeCents) {
    throw invalid("maxStake", "The highest stake cannot be below the lowest");
  }
  return { stakeCents, maxStakeCents: maxStakeCents || null, challenge: null };
}

export function rulesOfNewBet(body: NewBet): { rules: Rules; pick: BetPick | null } {
  const evidenceRequirement = body.evidenceRequirement || (body.kind && quickEvidenceRequirement);
  if (!evidenceRequirement) throw invalid("evidence_requirement", "Evidence requirement is required");
  const asked = validTerms(body.kind ?? "choice", { ...body, outcomes: body.options });
  if (body.questions && asked.kind !== "pool")
    throw invalid("questions", "Only a bet of the kind pool takes questions");
  const sent = { pick: body.pick ?? undefined, optionIndex: body.optionIndex ?? undefined };
  const pick = (sent.pick ?? sent.optionIndex) === undefined ? null : validPick(asked, sent);
  if (body.ownStakeCents && pick === null) throw invalid("pick", "Your own stake needs a pick to go on");
  const stakes = whatIsStaked(body, asked, pick);
  if (body.repeat && (stakes.challenge || asked.kind === "pool")) {
    throw invalid("repeat", `A ${stakes.challenge ? "challenge" : "pool"} cannot repeat`);
  }
  const hidden = body.hidden ?? kindOf(asked).hidesPicks;
  if (hidden && (stakes.challenge || stakes.maxStakeCents)) {
    const why = stakes.challenge ? "in a challenge" : "when players choose their own stake";
    throw invalid("hidden", `Picks cannot be hidden ${why}`);
  }
  return { rules: { ...asked, ...stakes, evidenceRequirement, hidden }, pick };
}
