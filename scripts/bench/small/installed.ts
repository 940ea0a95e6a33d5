import { execFile } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Picture } from "../../../api/contract/schemas/comments.ts";
import { installPackage } from "../../../tests/support/install-package.ts";
import { startServer, type TestServer } from "../../../tests/support/server.ts";
import { familyPeakDuring } from "../support/memory.ts";

export interface Installed {
  /** Starts a server with no data folder, and the default settings but for these. */
  start(env?: Record<string, string>): Promise<TestServer>;
  /** Runs a command on a server's data. The peak is that of both together. */
  run(server: TestServer, ...args: string[]): Promise<{ peakMb: number; seconds: number }>;
}

/** The package's own program is run, as the systemd unit does, with no npm process above it. */
export function install(folder: string): Installed {
  mkdirSync(folder);
  installPackage(folder);
  const program = join(folder, "node_modules/.bin/potluck");
  return {
    start: (env) => startServer({ command: [process.execPath, program, "start"], env }),
    async run({ dataDir, pid }, ...args) {
      const began = performance.now();
      const running = promisify(execFile)(process.execPath, [program, ...args], {
        cwd: folder,
        env: { DATA_DIR: dataDir },
      });
      const peakMb = await familyPeakDuring([pid(), running.child.pid], () => running);
      return { peakMb, seconds: (performance.now() - began) / 1000 };
    },
  };
}

export async function upload({ localUrl }: TestServer, token: string, photo: Buffer): Promise<Picture> {
  const request = { method: "POST", headers: { authorization: `Bearer ${token}` }, body: new Uint8Array(photo) };
  const answer = await fetch(`${localUrl}/api/pictures`, request);
  if (answer.status !== 201) throw new Error(`An upload got ${answer.status}: ${await answer.text()}`);
  return (await answer.json()).picture;
}
