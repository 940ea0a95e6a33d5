import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface Chunk {
  file: string;
  name?: string;
  imports?: string[];
}

/** Vite's build manifest, which lists each chunk under its source file. */
export type Manifest = Record<string, Chunk>;

export interface BuildOutput {
  /** The shell's HTML, as Vite wrote it. */
  template: string;
  shell: Manifest;
  widgets: Manifest;
  /** Every file that a browser may ask for, by the path of its URL. Compressed copies end in `.gz` and `.br`. */
  files: Map<string, Uint8Array<ArrayBuffer>>;
}

export function filesIn(folder: string, urlPrefix: string): [string, Uint8Array<ArrayBuffer>][] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && !["index.html", "manifest.json", "frames.json"].includes(entry.name))
    .map(({ name }) => [urlPrefix + name, readFileSync(join(folder, name))]);
}

/** Reads the whole build at once, so that no URL becomes a file path and a rebuild cannot break a running server. */
export function readBuildOutput(dist: string): BuildOutput | undefined {
  const text = (path: string): string => readFileSync(join(dist, path), "utf8");
  if (!["shell", "widgets"].every((side) => existsSync(join(dist, side, "manifest.json")))) return undefined;
  return {
    template: text("shell/index.html"),
    shell: JSON.parse(text("shell/manifest.json")),
    widgets: JSON.parse(text("widgets/manifest.json")),
    files: new Map([
      ...filesIn(join(dist, "shell"), "/"),
      ...filesIn(join(dist, "shell/assets"), "/assets/"),
      ...filesIn(join(dist, "widgets/assets"), "/widgets/assets/"),
    ]),
  };
}
