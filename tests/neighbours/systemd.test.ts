import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../../api/platform/package-root.ts";
import { scratchFolders } from "../support/scratch-folder.ts";
import { documented, lacks } from "./programs.ts";

const newFolder = scratchFolders();

test.skipIf(lacks("systemd-analyze"))("systemd finds no fault in the documented unit", () => {
  const file = join(newFolder(), "potluck.service");
  // The check wants the program to exist.
  writeFileSync(file, documented("host/systemd.md", "ini").replaceAll("/opt/potluck", packageRoot));
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", "--man=no", file], { encoding: "utf8" });
  // An unknown setting is only a warning, and the machine's own units may have theirs.
  expect([status, stderr.split("\n").filter((line) => line.includes("potluck.service"))]).toEqual([0, []]);
});
