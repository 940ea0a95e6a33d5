import type { Plugin } from "vite";
import { kindNames } from "../../api/contract/vocabulary.ts";

const STYLES = "\0kind-styles:";

/** The id of a module that adds this sheet to the page when it runs. `kindChunks` loads it. */
export const stylesAsScript = (sheet: string): string => `${STYLES}${sheet.replace(/\.css$/, ".js")}?inline`;

/** The kind whose download this module belongs to. A plain choice has none, since it comes with the card. */
function kindHolding(id: string): string | undefined {
  if (id.includes("/widgets/pool/")) return "pool";
  const name = /\?kind=(\w+)$/.exec(id)?.[1] ?? /\/widgets\/kinds\/(\w+)\.tsx$/.exec(id)?.[1];
  return kindNames.find((kind) => kind === name && kind !== "choice");
}

/**
 * Makes each kind's views one file, which holds its styles and its own copy of what the kinds of guess share. So a kind
 * costs one request, never shows unstyled, and can be fetched again after a failure.
 */
export const kindChunks: Plugin = {
  name: "potluck:kind-chunks",
  apply: "build",
  enforce: "pre",
  resolveId: {
    filter: { id: /^\.\/|\/(guess|typed)\// },
    async handler(source, importer = "") {
      const kind = kindHolding(importer);
      const id = kind && (await this.resolve(source, importer))?.id;
      if (id?.endsWith(".css")) return `${stylesAsScript(id)}&kind=${kind}`;
      return id && /\/kinds\/(guess|typed)\//.test(id) ? `${id}?kind=${kind}` : null;
    },
  },
  load: {
    filter: { id: new RegExp(`^${STYLES}`) },
    // A constructed sheet is allowed by a policy that forbids inline styles.
    handler: (id) => `import text from ${JSON.stringify(id.slice(STYLES.length).replace(".js?", ".css?"))};
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];`,
  },
};
