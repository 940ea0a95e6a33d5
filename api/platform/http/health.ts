import { sql } from "drizzle-orm";
import { Hono } from "hono";
import type { Deps } from "../deps.ts";
import { isDiskFull } from "../disk-space.ts";

export const probes = {
  "/health": "Ready: the server and its database answer",
  "/ping": "Alive: the server answers",
  "/test": "The same as /ping",
} as const;

/** Mounted both at the root and under `/api`. */
export function healthProbes({ db, settings }: Deps): Hono {
  const app = new Hono();
  for (const path of Object.keys(probes)) {
    app.get(path, async (http) => {
      http.header("cache-control", "no-store");
      if (path !== "/health") return http.json({ status: "ok" });
      await db.execute(sql`select 1`);
      // A full disk is no failure here, since reads go on and a restart would not help.
      return http.json({ status: "ok", ...(isDiskFull(settings) && { warning: "disk_full" }) });
    });
  }
  return app;
}
