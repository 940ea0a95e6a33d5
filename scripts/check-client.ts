// Runs a client against the built product, once on each database: tsx scripts/check-client.ts [CLIENT.mjs]
// An outside client gets the server's origin as its argument, and fails by its exit status. The default is our own journey.
import { playJourney } from "../tests/support/journey.ts";
import { obtainPostgresDatabase } from "../tests/support/postgres.ts";
import { startServer } from "../tests/support/server.ts";
import { runNode } from "./test/runners.ts";

const client = process.argv[2];

const check = async (label: string, env: Record<string, string>): Promise<void> => {
  console.log(`${client ?? "The journey"} on ${label}, with Node.js ${process.versions.node}`);
  const server = await startServer({ env: { RATE_LIMIT: "on", ...env } });
  try {
    if (!client) await playJourney(server.localUrl);
    else if (!(await runNode({ args: [client, server.localUrl] }))) process.exitCode = 1;
  } finally {
    await server.close();
  }
};

await check("the embedded database", {});

const database = await obtainPostgresDatabase();
if (!database) throw new Error("No PostgreSQL 15 or later was found. Install its server, or set TEST_DATABASE_URL.");
await check("PostgreSQL", { DATABASE_URL: database.url }).finally(database.stop);
