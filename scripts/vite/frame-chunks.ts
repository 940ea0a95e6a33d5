import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { projectRoot } from "./federation.ts";
import { stylesAsScript } from "./kind-chunks.ts";

/*
 * A bet's frame is the one that readers download, and it must leave room for any kind within 120 kB. Left alone, the
 * bundler gives it every widget's styles, and cuts its scripts into many small files that compress badly.
 */

const OTHER_WIDGETS_SHEET = /\/widgets\/(create-form|friends|group|people|pool-editor|share|wallet)\/[^/]+\.css$/;

/** Takes the styles that a bet's card never uses out of the common sheet, and into the scripts that do use them. */
export const stylesWithTheirScripts: Plugin = {
  name: "potluck:styles-with-their-scripts",
  enforce: "pre",
  resolveId: {
    filter: { id: /^\..*\.css$/ },
    async handler(source, importer) {
      const id = (await this.resolve(source, importer))?.id;
      return id && OTHER_WIDGETS_SHEET.test(id) ? stylesAsScript(id) : null;
    },
  },
};

function screenImports(widget: string, id: string, modules: Rolldown.ChunkingContext): boolean {
  const reached = new Set([join(projectRoot, `widgets/embed/app/${widget}-screen.tsx`)]);
  for (const each of reached) for (const next of modules.getModuleInfo(each)?.importedIds ?? []) reached.add(next);
  return reached.has(id);
}

const isShared = (id: string, modules: Rolldown.ChunkingContext): boolean =>
  ["create", "wallet", "friends"].some((widget) => screenImports(widget, id, modules));

/** The card comes in three files: what every frame runs, what it shares with another widget, and the rest. */
export const cardChunks: Rolldown.CodeSplittingGroup[] = [
  { name: "app", tags: ["$initial"] },
  { name: (id, modules) => (screenImports("bet", id, modules) && isShared(id, modules) ? "shared" : null) },
  { name: (id, modules) => (screenImports("bet", id, modules) ? "card" : null) },
];
