import type { Visibility } from "../../api/contract/vocabulary.ts";

export const groupSentence = "Listed for the group’s members, who are told. It counts in the group’s table.";

export const visibilityText: Record<Visibility, { label: string; sentence: string }> = {
  link: {
    label: "People with the link",
    sentence: "Listed only for those who join or are invited. Anyone with the link can join.",
  },
  friends: { label: "My friends", sentence: "Listed for your friends too. Anyone with the link can join." },
  public: { label: "Everybody", sentence: "Listed for everybody, and search engines may find it." },
};
