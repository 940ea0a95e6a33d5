import { dirname, join, resolve } from "node:path";
import { federation, type ModuleFederationOptions } from "@module-federation/vite";
import type { BuildEnvironmentOptions, Plugin, PluginOption, Rolldown } from "vite";

export const projectRoot = resolve(import.meta.dirname, "../..");

const HOST_CONTEXT = "potluck-host-context";
const hostContextFile = join(projectRoot, "widgets/host/context.ts");

/** Federation shares modules by package name, so relative imports of the contexts' file are given one. */
function nameHostContext(): Plugin {
  return {
    name: "potluck:name-host-context",
    enforce: "pre",
    resolveId: {
      filter: { id: /^\..*\/context\.ts$/ },
      handler(source, importer) {
        if (!importer || resolve(dirname(importer), source) !== hostContextFile) return null;
        return this.resolve(HOST_CONTEXT, importer);
      },
    },
  };
}

/** The shell provides every shared module and the runtime; the remote brings no copy of either. */
export function federationPlugins(side: "host" | "remote", options: ModuleFederationOptions): PluginOption[] {
  const isHost = side === "host";
  const share = { singleton: true, ...(isHost ? { eager: true } : { import: false as const }) };
  return [
    nameHostContext(),
    federation({
      shareStrategy: "loaded-first",
      disableSnapshot: true,
      dts: false,
      dev: { remoteHmr: true },
      experiments: isHost ? { provideExternalRuntime: true } : { externalRuntime: true },
      shared: {
        react: share,
        "react/jsx-runtime": share,
        "react-dom": share,
        "@tanstack/react-query": share,
        [HOST_CONTEXT]: { ...share, import: hostContextFile, version: "1.0.0", requiredVersion: "^1.0.0" },
      },
      ...options,
    }),
  ];
}

/** What the dashboard starts from, in the shell and in the remote. */
const DASHBOARD_ROOTS = /[\\/](app|dashboard-page|create-form)\.tsx$/;

function isLoadedByDashboard(id: string, graph: Rolldown.ChunkingContext): boolean {
  const reached = new Set([id]);
  for (const file of reached) for (const importer of graph.getModuleInfo(file)?.importers ?? []) reached.add(importer);
  return [...reached].some((file) => DASHBOARD_ROOTS.test(file));
}

/**
 * Over HTTP/1.1 a browser fetches six files at a time, so each side has one style sheet and few chunks of shared code:
 * one that the dashboard loads, and one for what only other pages share, such as comments and the share panel.
 */
export function browserBuild(folder: "shell" | "widgets"): BuildEnvironmentOptions {
  const shared = { test: /[\\/](api|shell|widgets)[\\/].*\.(tsx?|css)$/, minShareCount: 2 };
  const groups: Rolldown.CodeSplittingGroup[] = [
    { ...shared, name: (id, graph) => (isLoadedByDashboard(id, graph) ? "common" : null) },
    // With its dependencies, it would take modules from the entry, which would then have to load it.
    { ...shared, name: "other-pages", includeDependenciesRecursively: false },
  ];
  return {
    outDir: join(projectRoot, "dist", folder),
    emptyOutDir: true,
    manifest: "manifest.json",
    cssCodeSplit: false,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      ...(folder === "widgets" && { input: {} }),
      output: { codeSplitting: { groups } },
    },
  };
}
