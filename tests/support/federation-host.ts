import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

const root = resolve(import.meta.dirname, "../..");

/** Builds examples/federation-host away from this project's settings and serves it, under the policy that the docs give. */
export async function serveFederationHost(port: number, potluckUrl: string, entry = "mf-manifest.json") {
  const folder = mkdtempSync(join(tmpdir(), "potluck-host-"));
  const isSource = (path: string) => !/federation-host[\\/](node_modules|dist)/.test(path);
  cpSync(join(root, "examples/federation-host"), folder, { recursive: true, filter: isSource });
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  const config = join(folder, "vite.config.ts");
  writeFileSync(config, readFileSync(config, "utf8").replace("mf-manifest.json", entry));

  const env = { ...process.env, NODE_ENV: "production", POTLUCK_URL: potluckUrl };
  await promisify(execFile)(process.execPath, ["node_modules/vite/bin/vite.js", "build"], { cwd: folder, env });

  const allowed = ["script-src", "style-src", "connect-src"].map((directive) => `${directive} 'self' ${potluckUrl}`);
  const app = new Hono();
  app.use((http, next) => {
    http.header("Content-Security-Policy", ["default-src 'none'", "img-src data:", ...allowed].join("; "));
    return next();
  });
  app.use(serveStatic({ root: join(folder, "dist") }));
  const server = serve({ fetch: app.fetch, port, hostname: "127.0.0.1" });
  await once(server, "listening");
  return () => {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  };
}

/**
 * Follows the docs' steps for a new JavaScript app: their files, over the rest of Vite's React template, under `vite`.
 * Only the packages that they name are at hand. `replacements` gives the real address and code for their examples.
 */
export async function serveDocumentedHost(port: number, replacements: Record<string, string>) {
  const guide = readFileSync(join(root, "docs/integrate/embedding.md"), "utf8");
  const folder = mkdtempSync(join(tmpdir(), "potluck-host-"));
  const files = {
    "package.json": '{ "name": "clubhouse", "type": "module", "dependencies": { "react": "*", "react-dom": "*" } }',
    "index.html":
      '<link rel="icon" href="data:,"><div id="root"></div><script type="module" src="/src/main.jsx"></script>',
    "src/main.jsx": `import { createRoot } from "react-dom/client";
      import App from "./App.jsx";
      createRoot(document.getElementById("root")).render(<App />);`,
  };
  for (const [, name, text] of guide.matchAll(/^```jsx?\n\/\/ (\S+)\n(.*?)^```/gms)) {
    files[name] = Object.entries(replacements).reduce((code, pair) => code.replaceAll(...pair), text);
  }
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const installed = /^npm install --save-dev (.+)$/m.exec(guide)?.[1].split(" ") ?? [];
  for (const name of ["react", "react-dom", "vite", "@vitejs/plugin-react", ...installed]) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, "node_modules", name), link, "junction");
  }

  const args = ["node_modules/vite/bin/vite.js", "--host", "127.0.0.1", "--port", `${port}`, "--strictPort"];
  const env = { ...process.env, NODE_ENV: "development", __VITE_ADDITIONAL_SERVER_ALLOWED_HOSTS: "clubhouse.test" };
  const vite = spawn(process.execPath, args, { cwd: folder, env });
  const closed = once(vite, "close");
  let output = "";
  await new Promise((ready, fail) => {
    for (const stream of [vite.stdout, vite.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        if (output.includes("Local")) ready(undefined);
      });
    }
    void closed.then(() => fail(new Error(`Vite exited. It said:\n${output}`)));
  });
  return async () => {
    vite.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  };
}
