import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import type { Bet } from "../../contract/schemas/bets.ts";
import type { Group } from "../../contract/schemas/groups.ts";
import type { Settings } from "../../platform/settings.ts";
import { listen } from "../serve.ts";
import { blogPage } from "./blog-page.ts";
import type { DemoDriver } from "./driver.ts";
import type { Club } from "./story/club.ts";

const PORTS_TRIED = 8;

export interface Blog {
  url: string;
  stop(): Promise<void>;
}

/** Made by people outside the six friends, so that whoever signs in can still join it from the blog. */
export async function blogBet({ bet, join }: DemoDriver, { pip, rex, sol, tam }: Club): Promise<Bet> {
  const weighIn = await bet(pip, {
    question: "What will Gerald the pumpkin weigh? 🎃",
    kind: "number",
    unit: "kg",
    hidden: false,
    wager_amount: 5,
    evidence_requirement: "The judge's card at the village show",
    visibility: "public",
    closesOnDay: 5.5,
  });
  await join(weighIn, [
    [rex, 48],
    [sol, 71.5],
    [tam, 84],
    [pip, 112],
  ]);
  return pip.api("GET /bets/{id}", weighIn);
}

/** Another port alone would be the same site to a browser, so the blog takes the loopback name that Potluck lacks. */
export async function serveBlog(
  { port, publicUrl }: Pick<Settings, "port" | "publicUrl">,
  bet: Bet,
  group: Group,
): Promise<Blog> {
  const app = new Hono().get("/", (http) => http.html(blogPage(publicUrl, bet, group)));
  const server = createServer(getRequestListener(app.fetch));
  for (let next = port + 1; next <= port + PORTS_TRIED && !server.listening; next += 1) {
    await listen(server, { host: "127.0.0.1", port: next }).catch(() => undefined);
  }
  if (!server.listening) await listen(server, { host: "127.0.0.1", port: 0 });
  const name = new URL(publicUrl).hostname === "127.0.0.1" ? "localhost" : "127.0.0.1";
  return {
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
