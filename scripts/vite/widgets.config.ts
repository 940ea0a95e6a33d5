import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { widgetNames } from "../../api/contract/shell-routes.ts";
import { devPorts } from "../dev/ports.ts";
import { browserBuild, federationPlugins, projectRoot } from "./federation.ts";
import { kindChunks } from "./kind-chunks.ts";

// The group widget is for other sites. The shell has a whole page for a group.
const shellWidgets = widgetNames.filter((name) => name !== "group");
const exposes = Object.fromEntries(shellWidgets.map((name) => [`./${name}`, `./widgets/${name}/${name}.tsx`]));
const port = devPorts().widgets;

/** The shell provides these. A second copy, loaded later, would undo each rule by which the shell adjusts a primitive. */
const withoutSharedStyles: Plugin = {
  name: "potluck:without-shared-styles",
  enforce: "pre",
  load: { filter: { id: /\/widgets\/ui\/[^/]+\.css$/ }, handler: () => "" },
};

export default defineConfig(({ command }) => ({
  root: projectRoot,
  // Relative, so that the remote works under any prefix: the shell's retry depends on it.
  base: "./",
  publicDir: false,
  cacheDir: join(projectRoot, "node_modules/.vite-widgets"),
  plugins: [
    react(),
    kindChunks,
    withoutSharedStyles,
    federationPlugins("remote", {
      name: "widgets",
      filename: command === "build" ? "assets/remote-entry-[hash].js" : "remote-entry.js",
      disableRemote: true,
      bundleAllCSS: true,
      exposes,
    }),
  ],
  server: { port, strictPort: true, origin: `http://localhost:${port}` },
  optimizeDeps: { entries: Object.values(exposes) },
  build: browserBuild("widgets"),
}));
