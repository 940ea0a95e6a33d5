import { once } from "node:events";
import { createServer, request } from "node:http";
import { freePort } from "../support/free-port.ts";
import { TEST_HOST } from "../support/server.ts";
import { expect, test } from "./fixtures.ts";
import { balance, button, field, fillCredentials } from "./screen.ts";

/** Like nginx with a bare `proxy_pass`, it names the server's own address in `Host`. */
async function startProxy(target: string) {
  const port = await freePort();
  const proxy = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, host: new URL(target).host } };
    const forwarded = request(target + incoming.url, options, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(forwarded).on("error", () => outgoing.destroy());
  });
  await once(proxy.listen(port, "127.0.0.1"), "listening");
  return { url: `http://${TEST_HOST}:${port}`, close: () => proxy.close().closeAllConnections() };
}

test("behind a proxy that drops Host, logging in says to set PUBLIC_URL, and then works", async ({
  newServer,
  newPlayer,
  newVisitor,
  allowConsole,
}) => {
  allowConsole(/403.*auth\/login/, /net::ERR_/);
  const server = await newServer({ env: { PUBLIC_URL: "" } });
  const proxy = await startProxy(server.localUrl);
  try {
    const ana = await newPlayer("Ana", server);
    const { page } = await newVisitor({ server: { ...server, url: proxy.url } });
    await page.goto("/login");
    await fillCredentials(page, ana);
    await button(page, "Log In").click();
    await expect(page.getByRole("alert")).toContainText(`set PUBLIC_URL=${proxy.url}`);
    await expect(field(page, "Password")).toHaveValue(ana.password);
    await expect.poll(server.output).toMatch(/"level":"warn".*PUBLIC_URL/);

    await server.restart({ PUBLIC_URL: proxy.url });
    await button(page, "Log In").click();
    await expect(page).toHaveURL("/dashboard");
    await page.reload();
    await expect(balance(page)).toBeVisible();
  } finally {
    proxy.close();
  }
});
