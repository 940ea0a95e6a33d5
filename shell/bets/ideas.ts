import type { Category } from "../../api/contract/vocabulary.ts";

interface Idea {
  /** Names it in the create page's address. */
  name: string;
  draft: { question: string; options: string[]; stake: string; category: Category };
}

export const ideas: readonly Idea[] = [
  {
    name: "dinner",
    draft: {
      question: "How late will the last of us be to dinner?",
      options: ["Right on time", "Up to 20 minutes", "We’ll be on dessert"],
      stake: "5",
      category: "Other",
    },
  },
  {
    name: "barbecue",
    draft: {
      question: "Will it rain on this weekend’s barbecue?",
      options: ["Not a drop", "A bit of drizzle", "Everyone indoors"],
      stake: "10",
      category: "Weather",
    },
  },
  {
    name: "meeting",
    draft: {
      question: "When will Monday’s meeting really end?",
      options: ["Early, somehow", "On the dot", "It runs over"],
      stake: "2",
      category: "Work",
    },
  },
];
