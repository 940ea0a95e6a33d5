import { hostToken } from "../../api/cli/run-on-host.ts";
import { loadSecretKey } from "../../api/platform/secret-key.ts";
import { readSettings } from "../../api/platform/settings.ts";
import { obtainPostgresDatabase } from "../support/postgres.ts";
import { isQuickRun } from "../support/quick-run.ts";
import { startServer } from "../support/server.ts";

/**
 * One server for the whole run. Tests keep apart by each signing up people of their own.
 * A quick run puts it on PostgreSQL, where there is one, since that answers for much less CPU.
 */
export default async function globalSetup(): Promise<() => Promise<void>> {
  const database = isQuickRun ? await obtainPostgresDatabase() : undefined;
  const env: Record<string, string> = database ? { DATABASE_URL: database.url } : {};
  const server = await startServer({ env }).catch(async (error: unknown) => {
    await database?.stop();
    throw error;
  });
  const { url, localUrl, dataDir } = server;
  const secretKey = loadSecretKey(readSettings({ DATA_DIR: dataDir }));
  process.env.POTLUCK_TEST_SERVER = JSON.stringify({ url, localUrl, hostToken: hostToken(secretKey) });
  return () => server.close().finally(database?.stop);
}
