import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameWidget } from "../../../widgets/embed/frame.ts";
import type { KindName } from "../../contract/vocabulary.ts";
import { type BuildOutput, filesIn } from "../build-output.ts";

/** What the build writes to `frames.json`. */
export interface FrameParts {
  /** Changes with any of the rest. */
  id: string;
  boot: string;
  styles: Record<"bet" | "group" | "sign-in", string>;
  /** What a bet's frame needs besides, by the bet's kind. */
  kinds: Record<KindName, { style: string; app: string[] }>;
  app: Record<FrameWidget["name"], string[]>;
}

export type EmbedBuild = FrameParts & Pick<BuildOutput, "files">;

function readEmbedBuild(folder: string): EmbedBuild | undefined {
  if (!existsSync(join(folder, "frames.json"))) return undefined;
  return {
    ...JSON.parse(readFileSync(join(folder, "frames.json"), "utf8")),
    files: new Map([...filesIn(folder, "/"), ...filesIn(join(folder, "assets"), "/embed/assets/")]),
  };
}

/** Reads the build once, except under `npm run dev`, where it is rewritten after every change. */
export function embedBuildReader(dist: string): () => EmbedBuild | undefined {
  if (import.meta.env?.MODE === "development") return () => readEmbedBuild(join(dist, "dev-embed"));
  let loaded: EmbedBuild | undefined;
  return () => (loaded ??= readEmbedBuild(join(dist, "embed")));
}
