import { createHash } from "node:crypto";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { build, defineConfig, type Plugin, type Rolldown } from "vite";
import { kindNames } from "../../api/contract/vocabulary.ts";
import type { FrameParts } from "../../api/pages/embed/embed-build.ts";
import { projectRoot } from "./federation.ts";
import { cardChunks, stylesWithTheirScripts, withoutPreloading } from "./frame-chunks.ts";
import { kindChunks } from "./kind-chunks.ts";

const BASE = "/embed/";
const source = (path: string): string => join(projectRoot, "widgets/embed", path);

/** Builds one script or style sheet by itself, to a text that needs no other file. */
async function standalone(plugin: Rolldown.PluginContext, path: string): Promise<string> {
  const isSheet = path.endsWith(".css");
  const built = await build({
    configFile: false,
    root: projectRoot,
    publicDir: false,
    logLevel: "warn",
    build: {
      write: false,
      ...(isSheet
        ? { rolldownOptions: { input: source(path) } }
        : { lib: { entry: source(path), formats: ["iife"], name: "potluck" } }),
    },
  });
  const [file] = ([built].flat()[0] as Rolldown.RolldownOutput).output as (
    | Rolldown.OutputChunk
    | Rolldown.OutputAsset
  )[];
  if (!file) throw new Error(`Building ${path} gave nothing.`);
  for (const id of file.type === "chunk" ? file.moduleIds : [source(path)]) plugin.addWatchFile(id);
  return (file.type === "chunk" ? file.code : Buffer.from(file.source).toString()).trim();
}

/** The app's entry, then all else that a frame of this widget runs, so that it can ask for them at once. */
function appFiles(bundle: Rolldown.OutputBundle, widget: string): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const withImports = (first: string): Rolldown.OutputChunk[] => {
    const reached = new Set(chunks.filter((chunk) => chunk.fileName === first));
    for (const { imports } of reached)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) reached.add(chunk);
    return [...reached];
  };
  const holdsWidget = ({ moduleIds }: Rolldown.OutputChunk): boolean =>
    moduleIds.some((id) => id.endsWith(`/widgets/embed/app/${widget}-screen.tsx`));

  const common = withImports(chunks.find((chunk) => chunk.isEntry)?.fileName ?? "");
  // A group's screen imports a bet's file too, so the smallest download that holds the screen is its own.
  const [own] = common
    .flatMap((chunk) => chunk.dynamicImports.map(withImports))
    .filter((group) => group.some(holdsWidget))
    .sort((one, other) => one.length - other.length);
  const scripts = [...common, ...(own ?? [])].map((chunk) => chunk.fileName);
  const sheets = Object.keys(bundle).filter((name) => name.endsWith(".css"));
  return [...new Set([...scripts, ...sheets])].map((name) => BASE + name);
}

/** For each kind, the styles of its server-drawn card, and the file of its views unless they come with the card. */
async function kindParts(plugin: Rolldown.PluginContext, bundle: Rolldown.OutputBundle): Promise<FrameParts["kinds"]> {
  const parts = {} as FrameParts["kinds"];
  for (const kind of kindNames) {
    const files = Object.values(bundle).filter(
      (file) => file.type === "chunk" && file.facadeModuleId?.endsWith(`/widgets/kinds/${kind}.tsx`),
    );
    parts[kind] = {
      style: await standalone(plugin, `../kinds/${kind}.css`),
      app: files.map(({ fileName }) => BASE + fileName),
    };
  }
  return parts;
}

/** Adds to the React app what a mere reader gets: the loader, and the parts that the server puts in each frame. */
const readerParts: Plugin = {
  name: "potluck:reader-parts",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const parts: Omit<FrameParts, "id"> = {
        boot: await standalone(this, "boot/boot.ts"),
        styles: {
          bet: await standalone(this, "styles/bet.css"),
          group: await standalone(this, "styles/group.css"),
          "sign-in": await standalone(this, "styles/sign-in.css"),
        },
        kinds: await kindParts(this, bundle),
        app: {
          bet: appFiles(bundle, "bet"),
          wallet: appFiles(bundle, "wallet"),
          create: appFiles(bundle, "create"),
          friends: appFiles(bundle, "friends"),
          group: appFiles(bundle, "group"),
        },
      };
      const id = createHash("sha256").update(JSON.stringify(parts)).digest("hex");
      this.emitFile({ type: "asset", fileName: "frames.json", source: JSON.stringify({ id, ...parts }) });
      this.emitFile({ type: "asset", fileName: "embed.js", source: await standalone(this, "loader.ts") });
    },
  },
};

export default defineConfig({
  root: projectRoot,
  base: BASE,
  publicDir: false,
  plugins: [react(), kindChunks, stylesWithTheirScripts, withoutPreloading, readerParts],
  build: {
    outDir: "dist/embed",
    emptyOutDir: true,
    cssCodeSplit: false,
    reportCompressedSize: false,
    // The boot script does the preloading.
    modulePreload: false,
    rolldownOptions: {
      input: source("app/main.tsx"),
      preserveEntrySignatures: "allow-extension",
      output: { codeSplitting: { groups: cardChunks } },
      checks: { bundlerTimings: false },
    },
  },
});
