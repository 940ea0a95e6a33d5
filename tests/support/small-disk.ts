import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Linux lets anyone mount a file system in a namespace of their own. Under CI a test fails where it cannot. */
export const canMountSmallDisk =
  Boolean(process.env.CI) || spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "tmpfs", tmpdir()]).status === 0;

if (!canMountSmallDisk) console.warn("NOT RUN: the tests of a full disk, which need Linux and `unshare -rm`.");

/** A real file system of that size, which goes away with the test. */
export async function smallDisk(megabytes: number) {
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && cat`;
  const holder = spawn("unshare", ["-rm", "sh", "-c", script, tmpdir()], { stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void holder.stdin.end());
  const [first] = await Promise.race([once(holder.stdout, "data"), once(holder, "exit")]);
  if (!String(first).includes("mounted")) throw new Error("A small file system could not be mounted.");

  const folder = join(`/proc/${holder.pid}/root`, tmpdir());
  const filler = join(folder, "filler");
  return {
    folder,
    /** Takes all the space but this much. */
    fill(leaveMegabytes = 0) {
      const { bavail, bsize } = statfsSync(folder);
      try {
        appendFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - leaveMegabytes * 2 ** 20)));
      } catch (error) {
        // The server may have written something since the space was measured.
        if (error.code !== "ENOSPC") throw error;
      }
    },
    free: () => rmSync(filler),
  };
}
