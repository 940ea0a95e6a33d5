import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { build, type Rolldown } from "vite";

/** Builds and runs the API, and again after each change. The old process ends first, since it holds the database. */
export async function watchApi(env: Record<string, string>): Promise<() => Promise<void>> {
  let child: ChildProcess | undefined;
  let restarts = Promise.resolve();

  async function stop(): Promise<void> {
    if (child?.kill("SIGTERM")) await once(child, "exit");
  }

  async function restart(): Promise<void> {
    await stop();
    const args = ["--enable-source-maps", "dist/dev-server/main.js", "start"];
    child = spawn(process.execPath, args, { stdio: "inherit", env: { ...process.env, ...env } });
  }

  const watcher = (await build({
    configFile: "scripts/vite/server.config.ts",
    mode: "development",
    logLevel: "warn",
    build: { outDir: "dist/dev-server", sourcemap: true, watch: {} },
  })) as Rolldown.RolldownWatcher;
  watcher.on("event", (event) => {
    if (event.code === "BUNDLE_END") restarts = restarts.then(restart);
  });

  return async () => {
    await watcher.close();
    await restarts.then(stop);
  };
}
