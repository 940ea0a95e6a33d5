import { html } from "hono/html";
import { counted } from "../../contract/text.ts";
import { readGroup, readInvitation } from "../../groups/read.ts";
import type { Deps } from "../../platform/deps.ts";
import { DESCRIPTION, type PageDocument, replaced, TITLE } from "./share-document.tsx";

interface GroupPreview {
  title: string;
  description: string;
  indexed: boolean;
  /** Where a blog asks for the widget of a public group. */
  oembed?: string;
}

const ABOUT_GROUPS = "Play-money bets and pools with your own people, and one table for all of you.";

/** What a link to a group's page says, read as a signed-out visitor. Only its invitation names a private group. */
export async function groupPreview(
  deps: Deps,
  { id, inviteCode }: { id?: string; inviteCode?: string },
): Promise<GroupPreview> {
  try {
    if (inviteCode) {
      const { name, memberCount } = await readInvitation(deps.db, null, inviteCode);
      const description = `A group of ${counted(memberCount, "member")} for play-money bets. Join with just a name.`;
      return { title: `Join ${name}`, description, indexed: false };
    }
    if (!id) return { title: "Groups", description: ABOUT_GROUPS, indexed: true };
    const { name, memberCount } = await readGroup(deps, null, id);
    const description = `A group of ${counted(memberCount, "member")} for play-money bets. See its table, and play.`;
    const { publicUrl } = deps.settings;
    const oembed = `${publicUrl}/oembed?${new URLSearchParams({ url: `${publicUrl}/groups/${id}`, format: "json" })}`;
    return { title: name, description, indexed: true, oembed };
  } catch {
    // The page still loads. Its own call then shows a member the group, and anyone else the cause.
    return { title: inviteCode ? "Group invitation" : "Group", description: ABOUT_GROUPS, indexed: false };
  }
}

export function groupDocument(shell: string, { title, description, oembed }: GroupPreview): PageDocument {
  const openGraph = { type: "website", site_name: "Potluck", title, description };
  const head = [
    html`<title>${title} · Potluck</title>`,
    html`<meta name="description" content="${description}">`,
    ...(oembed ? [html`<link rel="alternate" type="application/json+oembed" href="${oembed}">`] : []),
    ...Object.entries(openGraph).map(([name, value]) => html`<meta property="og:${name}" content="${value}">`),
  ];
  return { text: replaced(shell.replace(DESCRIPTION, ""), TITLE, head.join("\n")) };
}
