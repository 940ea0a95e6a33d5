import { limits } from "../../api/contract/limits.ts";
import { type Category, categories, quickEvidenceRequirement, type Visibility } from "../../api/contract/vocabulary.ts";

export type Variant = "full" | "quick";

/** A bet as typed so far. Times are local, as a `datetime-local` field holds them: `2030-01-31T18:00`. */
export interface BetDraft {
  question: string;
  description: string;
  options: string[];
  stake: string;
  deadline: string;
  /** Empty for the same moment as the deadline. */
  resolveBy: string;
  evidenceRequirement: string;
  category: Category;
  visibility: Visibility;
  /** The creator's own pick, as a place in `options`, blanks included. */
  pick: number | null;
  /** The one line that the quick form fills itself from. */
  line?: string;
}

export function startingDraft(variant: Variant, initial: Partial<BetDraft> = {}): BetDraft {
  return {
    question: "",
    description: "",
    options: variant === "quick" ? ["Yes", "No"] : ["", ""],
    stake: String(limits.defaultStakeCents / 100),
    deadline: "",
    resolveBy: "",
    evidenceRequirement: variant === "quick" ? quickEvidenceRequirement : "",
    category: "Other",
    visibility: "friends",
    pick: null,
    ...Object.fromEntries(Object.entries(initial).filter(([, value]) => value !== undefined)),
  };
}

/** The initial values from an embed's attributes or a URL, where the category may be in any case, or unknown. */
export function suggestedDraft(question?: string | null, category?: string | null): Partial<BetDraft> {
  return {
    question: question || undefined,
    category: categories.find((known) => known.toLowerCase() === category?.trim().toLowerCase()),
  };
}

/** Removes an option. The pick keeps pointing at the same option, or is cleared if that is the one removed. */
export function withoutOption({ options, pick }: BetDraft, place: number): Pick<BetDraft, "options" | "pick"> {
  return {
    options: options.toSpliced(place, 1),
    pick: pick === null || pick === place ? null : pick - (pick > place ? 1 : 0),
  };
}
