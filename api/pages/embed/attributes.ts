import type { FrameWidget } from "../../../widgets/embed/frame.ts";
import type { FrameState } from "../../../widgets/embed/frame-view.ts";
import type { Problem } from "../../../widgets/embed/reader-cards.tsx";
import { limits } from "../../contract/limits.ts";
import { groupInLink, isCode } from "../../contract/links.ts";
import { categories } from "../../contract/vocabulary.ts";
import { accentStyle } from "./accent.ts";

export type Attributes = Pick<FrameState, "theme" | "style" | "options"> & { problem?: Problem };

/** Reads what a host wrote on the element. A bad value is named in `problem`, and the good ones still apply. */
export function readAttributes(widget: FrameWidget["name"], query: Record<string, string>): Attributes {
  const read: Attributes = { theme: "light dark", style: "", options: { compact: false } };
  const typed = (name: string): string => query[name]?.trim() ?? "";
  function refuse(name: string, advice: string): void {
    const value = typed(name).length > 40 ? `${typed(name).slice(0, 40)}…` : typed(name);
    read.problem ??= { title: `This widget's ${name} cannot be “${value}”`, detail: advice };
  }

  const theme = typed("theme").toLowerCase();
  if (theme === "light" || theme === "dark") read.theme = theme;
  else if (theme && theme !== "auto") refuse("theme", "Use auto, light or dark.");

  read.style = accentStyle(typed("accent")) ?? "";
  if (typed("accent") && !read.style) refuse("accent", "Use a hex colour, such as #0b7285.");

  if (/^(|compact|true|yes|1)$/i.test(typed("compact"))) read.options.compact = "compact" in query;
  else if (!/^(false|no|0)$/i.test(typed("compact"))) refuse("compact", "Give it no value, or true or false.");

  if (widget === "group") {
    const show = typed("show").toLowerCase();
    if (show === "bets" || show === "table") read.options.show = show;
    else if (show && show !== "both") refuse("show", "Use bets or table, or leave it out for both.");
  }

  if (widget !== "create") return read;

  const group = groupInLink(typed("group")) ?? typed("group");
  if (isCode(group)) read.options.group = group;
  else if (group) refuse("group", "Use the group's code, or the address of its page.");

  if ([...typed("question")].length <= limits.questionLength) read.options.question = typed("question") || undefined;
  else refuse("question", `Use at most ${limits.questionLength} characters.`);

  read.options.category = categories.find((name) => name.toLowerCase() === typed("category").toLowerCase());
  if (typed("category") && !read.options.category) refuse("category", `Use one of: ${categories.join(", ")}.`);
  return read;
}
