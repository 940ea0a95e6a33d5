import { spawn } from "node:child_process";
import { readEnvironment } from "../api/platform/env-file.ts";
import { watchApi } from "./dev/api-process.ts";
import { devPorts } from "./dev/ports.ts";

Object.assign(process.env, readEnvironment());
const ports = devPorts();
const address = `http://localhost:${ports.shell}`;

// Each side gets a process, since the federation plugin keeps global state.
// A frame's policy allows no dev server, so the embeds are rebuilt instead.
const commands = { widgets: [], shell: [], embed: ["build", "--watch", "--outDir", "dist/dev-embed"] };
const vites = Object.entries(commands).map(([side, command]) => {
  const args = ["node_modules/vite/bin/vite.js", ...command, "-c", `scripts/vite/${side}.config.ts`, "-l", "warn"];
  return spawn(process.execPath, args, { stdio: ["ignore", "inherit", "inherit"] });
});
const stopApi = await watchApi({ HOST: "127.0.0.1", PORT: String(ports.api), PUBLIC_URL: address });
console.log(`Potluck, with hot reload: ${address}`);

async function stop(): Promise<void> {
  for (const vite of vites) vite.kill();
  await stopApi();
  process.exit();
}

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
for (const vite of vites) vite.once("exit", stop);
