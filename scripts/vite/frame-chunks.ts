import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { projectRoot } from "./federation.ts";
import { stylesAsScript } from "./kind-chunks.ts";

/*
 * A bet's frame is the one that readers download, and it must leave room for any kind within 120 kB. Left alone, the
 * bundler gives it every widget's styles, and cuts its scripts into many small files that compress badly.
 */

const OTHER_WIDGETS_SHEET =
  /\/widgets\/((create-form|friends|group|people|pool-editor|share|wallet)\/[^/]+|ui\/(chips|facts))\.css$/;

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

/** Vite adds its preloading code even when that is switched off. Frames have one sheet and preload by their boot script. */
export const withoutPreloading: Plugin = {
  name: "potluck:without-preloading",
  enforce: "pre",
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => "export const __vitePreload = (load) => load();",
  },
};

/** Whether one of these files, by their paths in `widgets/`, imports a module at once, directly or not. */
function isImportedBy(files: string[], id: string, modules: Rolldown.ChunkingContext): boolean {
  const reached = new Set(files.map((file) => join(projectRoot, "widgets", file)));
  for (const each of reached) for (const next of modules.getModuleInfo(each)?.importedIds ?? []) reached.add(next);
  return reached.has(id);
}

const screenOf = (widget: string): string => `embed/app/${widget}-screen.tsx`;

const isShared = (id: string, modules: Rolldown.ChunkingContext): boolean =>
  isImportedBy(["embed/app/main.tsx"], id, modules) ||
  (isImportedBy([screenOf("bet"), "pool/pool-play.tsx"], id, modules) &&
    isImportedBy(["create", "wallet", "friends"].map(screenOf), id, modules));

/** The card comes in two files: what it shares with other frames, and the rest. Pools and groups share a table of ranks. */
export const cardChunks: Rolldown.CodeSplittingGroup[] = [
  { name: (id, modules) => (isShared(id, modules) ? "app" : null) },
  { name: (id, modules) => (isImportedBy([screenOf("bet"), "ui/rank-table.tsx"], id, modules) ? "card" : null) },
];
