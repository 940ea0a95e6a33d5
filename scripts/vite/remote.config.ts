import { federation } from "@module-federation/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { widgetNames } from "../../api/contract/shell-routes.ts";
import { projectRoot } from "./federation.ts";
import { kindChunks } from "./kind-chunks.ts";

/** No element has this id. It lends each rule an id's weight, so that the host's rules lose to ours. */
const SCOPE = ".pl-remote:not(#_)";
const PAGE = /^(:root|html|body)(?![\w-])/;

interface Rule {
  selectors: string[];
  parent?: { type: string; name?: string };
}

function confine(selector: string): string {
  if (selector.includes(".pl-remote")) return selector.replace(/^\.pl-remote/, SCOPE);
  return PAGE.test(selector) ? selector.replace(PAGE, SCOPE) : `${SCOPE} ${selector}`;
}

/** The sheet lands in someone else's page, so what styled our page styles a widget's root, and the rest its inside. */
const confineStyles = {
  postcssPlugin: "potluck:confine-styles",
  OnceExit(sheet: { walkRules: (visit: (rule: Rule) => void) => void }): void {
    sheet.walkRules((rule) => {
      const isNested = rule.parent?.type === "rule" || rule.parent?.name === "keyframes";
      if (!isNested) rule.selectors = rule.selectors.map(confine);
    });
  },
};

/** No copy is offered: a host with an older React would take ours, beside its own renderer, and crash. */
const hostsReact = { singleton: true, import: false as const, requiredVersion: "^19.0.0" };

// Unlike the shell's remote, this one brings its own runtime, TanStack Query and styles.
export default defineConfig({
  root: projectRoot,
  base: "./",
  publicDir: "widgets/remote/types",
  css: { postcss: { plugins: [confineStyles] } },
  plugins: [
    react(),
    kindChunks,
    federation({
      name: "potluck_remote",
      filename: "remote-entry.js",
      manifest: true,
      publicPath: "auto",
      dts: false,
      bundleAllCSS: true,
      shareStrategy: "loaded-first",
      shared: { react: hostsReact, "react-dom": hostsReact },
      exposes: Object.fromEntries(widgetNames.map((name) => [`./${name}`, `./widgets/remote/${name}.tsx`])),
    }),
  ],
  build: {
    outDir: "dist/remote",
    emptyOutDir: true,
    cssCodeSplit: false,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: {}, checks: { bundlerTimings: false } },
  },
});
