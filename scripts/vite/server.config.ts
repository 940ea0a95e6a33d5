import { defineConfig } from "vite";
import { projectRoot } from "./federation.ts";

export default defineConfig({
  root: projectRoot,
  publicDir: false,
  ssr: {
    // These libraries come as hundreds of small files, and loading those one by one is most of a command's start.
    noExternal: [
      "@asteasolutions/zod-to-openapi",
      "chrono-node",
      "drizzle-orm",
      "hono",
      "jose",
      "libphonenumber-js",
      "luxon",
      "openid-client",
      "zod",
    ],
  },
  build: {
    ssr: true,
    outDir: "dist/server",
    target: "node20",
    // Every chunk stays two folders below the package's root, as its source is.
    rolldownOptions: {
      input: [
        "api/cli/main.ts",
        "api/bets/comments/pictures/decoder-process.ts",
        "api/pages/picture/drawing-process.ts",
      ],
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
