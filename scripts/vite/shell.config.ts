import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { WIDGETS_ENTRY_META } from "../../api/contract/shell-routes.ts";
import { devPorts } from "../dev/ports.ts";
import { browserBuild, federationPlugins, projectRoot } from "./federation.ts";
import { installable } from "./installable.ts";
import { kindChunks } from "./kind-chunks.ts";

const ports = devPorts();

/** In development Vite serves the HTML, and so says in the server's place where the widgets are. */
const widgetsEntry: Plugin = {
  name: "potluck:widgets-entry",
  apply: "serve",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { name: WIDGETS_ENTRY_META, content: `http://localhost:${ports.widgets}/remote-entry.js` } },
  ],
};

export default defineConfig({
  root: join(projectRoot, "shell"),
  cacheDir: join(projectRoot, "node_modules/.vite-shell"),
  plugins: [
    react(),
    kindChunks,
    widgetsEntry,
    installable,
    federationPlugins("host", { name: "shell", filename: "assets/host-entry-[hash].js" }),
  ],
  server: {
    port: ports.shell,
    strictPort: true,
    proxy: { "^/(api/|embed[/.]|oembed|b/\\w+/card\\.png)": { target: `http://127.0.0.1:${ports.api}` } },
  },
  build: browserBuild("shell"),
});
