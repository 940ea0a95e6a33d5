import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../../api/platform/package-root.ts";
import { scratchFolders } from "../support/scratch-folder.ts";

const newFolder = scratchFolders();
const git = (args, input) => execFileSync("git", args, { cwd: packageRoot, input, encoding: "utf8" });

// A downloaded archive of the source has no repository to check out from.
test.skipIf(!existsSync(join(packageRoot, ".git")))("Git for Windows checks out every file as it was committed", () => {
  const folder = newFolder();
  git(["-c", "core.autocrlf=true", "-c", "core.eol=crlf", "checkout-index", "--all", `--prefix=${folder}/`]);

  const committed = git(["ls-files", "--stage", "-z"])
    .split("\0")
    .filter(Boolean)
    .map((line) => ({ hash: line.split(" ")[1], path: line.split("\t")[1] }));
  const paths = committed.map(({ path }) => join(folder, path)).join("\n");
  const hashes = git(["hash-object", "--no-filters", "--stdin-paths"], paths).split("\n");
  expect(committed.filter(({ hash }, index) => hash !== hashes[index]).map(({ path }) => path)).toEqual([]);
  expect(readFileSync(join(folder, "bin/potluck.js"), "utf8")).toMatch(/^#!\/usr\/bin\/env node\n/);
});
