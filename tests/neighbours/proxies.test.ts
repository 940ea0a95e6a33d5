import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { attemptLimits } from "../../api/accounts/attempts.ts";
import { limits } from "../../api/contract/limits.ts";
import { SHELL_HEADER } from "../../api/contract/shell-header.ts";
import { packageRoot } from "../../api/platform/package-root.ts";
import { freePort } from "../support/free-port.ts";
import { signUp } from "../support/player.ts";
import { obtainPostgresDatabase } from "../support/postgres.ts";
import { startServer } from "../support/server.ts";
import { expectLiveUpdate } from "./live-update.ts";
import { documented, lacks, startProgram } from "./programs.ts";

const PAGE = "host/proxies.md";
const PUBLIC_URL = "https://bets.example.com";

function startNginx(port, upstream) {
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const location = documented(PAGE, "nginx").replace("127.0.0.1:3000", upstream);
  const conf = `daemon off; pid nginx.pid; events {}
    http { access_log off; ${folders.join(" ")} server { listen 127.0.0.1:${port}; ${location} } }`;
  const args = ["-p", ".", "-c", "nginx.conf", "-e", "stderr"];
  return startProgram("nginx", { args, files: { "nginx.conf": conf }, port });
}

function startCaddy(port, sites) {
  const Caddyfile = `{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n${sites}`;
  const env = { PUBLIC_URL: `http://127.0.0.1:${port}` };
  return startProgram("caddy", { args: ["run", "--config", "Caddyfile"], files: { Caddyfile }, port, env });
}

function startDocumentedCaddy(port, upstream) {
  const site = documented(PAGE, "caddyfile").replace("127.0.0.1:3000", upstream);
  return startCaddy(port, site.replace("bets.example.com", `http://127.0.0.1:${port}`));
}

async function startComposeCaddy(port, upstream) {
  const sites = readFileSync(join(packageRoot, "docker/Caddyfile"), "utf8").replace(/[\w-]+:3000/g, upstream);
  return startCaddy(port, sites.replace(":8080", `:${await freePort()}`));
}

describe.skipIf(lacks("nginx") && lacks("caddy"))("behind a proxy", () => {
  const site = {};
  beforeAll(async () => {
    site.database = await obtainPostgresDatabase();
    const env = { PUBLIC_URL, TRUSTED_PROXIES: "1", RATE_LIMIT: "on", DATABASE_URL: site.database?.url ?? "" };
    site.server = await startServer({ env });
  });
  afterAll(async () => {
    await site.server?.close();
    await site.database?.stop();
  });

  for (const [name, program, start] of [
    ["nginx, as documented", "nginx", startNginx],
    ["Caddy, as documented", "caddy", startDocumentedCaddy],
    ["Caddy, as in compose.yaml", "caddy", startComposeCaddy],
  ]) {
    describe.skipIf(lacks(program))(name, () => {
      let origin = "";
      beforeAll(async () => {
        const port = await freePort();
        origin = `http://127.0.0.1:${port}`;
        return start(port, new URL(site.server.localUrl).host);
      });

      const post = (path, body, headers) =>
        fetch(`${origin}/api${path}`, {
          method: "POST",
          headers: { "content-type": "application/json", [SHELL_HEADER]: "1", ...headers },
          body: JSON.stringify(body),
        });

      test("a login gets its cookie at the public address, and at another that the proxy serves", async () => {
        const { email, password } = await signUp(origin, "Ana");
        for (const page of [PUBLIC_URL, origin]) {
          const cookie = (await post("/auth/login", { email, password }, { origin: page })).headers.get("set-cookie");
          expect(cookie.includes("Secure")).toBe(page === PUBLIC_URL);
          const deposit = await post("/wallet/deposit", { amount: 1 }, { origin: page, cookie: cookie.split(";")[0] });
          expect(deposit.status).toBe(200);
        }
      });

      test("live updates are not buffered, and links have the public origin", async () => {
        const { shareCode } = await expectLiveUpdate(origin);
        const page = await (await fetch(`${origin}/b/${shareCode}`)).text();
        expect(page).toContain(`${PUBLIC_URL}/b/${shareCode}`);
        expect(page).not.toContain("127.0.0.1");
      });

      test("a picture of the largest size gets through", async () => {
        const { token } = await signUp(origin, "Ana");
        const noise = sharp(randomBytes(300 * 200 * 3), { raw: { width: 300, height: 200, channels: 3 } });
        // A JPEG may have any bytes after its end, which makes a large file that is cheap to decode.
        const body = Buffer.concat([await noise.jpeg().toBuffer()], limits.pictureBytes);
        const headers = { authorization: `Bearer ${token}`, "content-type": "image/jpeg" };
        expect((await fetch(`${origin}/api/pictures`, { method: "POST", headers, body })).status).toBe(201);
      });

      // Only Linux answers on all of 127.0.0.0/8.
      test.skipIf(process.platform !== "linux")("callers count by their own address, whatever they claim", async () => {
        const { email, password } = await signUp(origin, "Ana");
        async function logIn(localAddress, claimed, password) {
          const headers = { "content-type": "application/json", "x-forwarded-for": claimed };
          const call = request(`${origin}/api/auth/login`, { method: "POST", headers, localAddress, agent: false });
          const [answer] = await once(call.end(JSON.stringify({ email, password })), "response");
          return answer.resume().statusCode;
        }
        for (let guess = 0; guess < attemptLimits.signInFromOnePlace.allowed; guess++) {
          expect(await logIn("127.0.0.2", `192.0.2.${guess}`, "a wrong guess")).toBe(401);
        }
        expect(await logIn("127.0.0.2", "192.0.2.99", password)).toBe(429);
        expect(await logIn("127.0.0.3", "127.0.0.2", password)).toBe(200);
      });
    });
  }
});
