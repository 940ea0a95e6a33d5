import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Linux lets anyone mount a file system in a namespace of their own. Under CI a test fails where it cannot. */
export const canMountSmallDisk =
  process.env.CI === "true" || spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "tmpfs", tmpdir()]).status === 0;

if (!canMountSmallDisk) console.warn("NOT RUN: the tests of a full disk, which need Linux and `unshare -rm`.");

/** A real file system of that size. `whenDone`, such as `onTestFinished`, is given the step that removes it. */
export async function smallDisk(megabytes: number, whenDone: (remove: () => void) => void) {
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && echo mounted && cat`;
  const holder = spawn("unshare", ["-rm", "sh", "-c", script, tmpdir()], { stdio: ["pipe", "pipe", "inherit"] });
  whenDone(() => void holder.stdin.end());
  const [first] = await Promise.race([once(holder.stdout, "data"), once(holder, "exit")]);
  if (!String(first).includes("mounted")) throw new Error("`unshare -rm` could not mount a small file system.");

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
        if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
      }
    },
    free: () => rmSync(filler),
  };
}
