import { createApp, createDeps } from "../../api/app.ts";
import { createClient } from "../../api/contract/client.ts";
import type { Database } from "../../api/platform/database/database.ts";
import { readSettings } from "../../api/platform/settings.ts";

/** The real app on `database`, called in-process, with the same settings when recording and when checking. */
export function openSite(database: Database, dataDir: string, secretKey: string) {
  const settings = readSettings({ DATA_DIR: dataDir, SECRET_KEY: secretKey, LOG_LEVEL: "error" });
  const deps = createDeps(settings, database);
  const app = createApp(deps);
  const baseUrl = `${settings.publicUrl}/api`;

  /** Any call, even to a path that the typed client no longer knows. */
  async function call(token: string, path: string, init: RequestInit = {}) {
    const headers = { authorization: `Bearer ${token}`, ...init.headers };
    const response = await app.request(`${baseUrl}${path}`, { ...init, headers });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }

  function clientFor(token?: string) {
    const client = createClient({ baseUrl, getToken: () => token, fetch: (url, init) => app.request(url, init) });
    return (name, input?) => client(name, { timeoutMs: 100_000, ...input });
  }

  return { deps, call, clientFor };
}

export type Site = ReturnType<typeof openSite>;
