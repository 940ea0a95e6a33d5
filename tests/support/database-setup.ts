import { randomUUID } from "node:crypto";
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import postgres from "postgres";
import type { TestProject } from "vitest/node";
import { embeddedDatabase } from "../../api/platform/database/embedded.ts";
import { migrate } from "../../api/platform/database/migrate.ts";
import { openPostgres } from "../../api/platform/database/postgres.ts";
import { templatePath } from "./embedded-template.ts";
import { obtainPostgres } from "./postgres.ts";

declare module "vitest" {
  interface ProvidedContext {
    database: "embedded" | "postgres";
    /** A migrated database to clone: a dump's path, or a database's address. */
    template: string;
  }
}

/** Kept between runs for as long as the migrations stay the same, since making it takes seconds. */
async function embeddedTemplate() {
  const file = templatePath("tar");
  if (existsSync(file)) return file;

  const pglite = await PGlite.create();
  await migrate(embeddedDatabase(pglite).db);
  await pglite.exec("checkpoint");
  writeFileSync(`${file}.${process.pid}`, Buffer.from(await (await pglite.dumpDataDir("none")).arrayBuffer()));
  renameSync(`${file}.${process.pid}`, file);
  await pglite.close();
  return file;
}

export default async function setup(project: TestProject) {
  if (project.getProvidedContext().database === "embedded")
    return project.provide("template", await embeddedTemplate());

  const server = await obtainPostgres();
  if (!server) throw new Error("These tests need PostgreSQL 15 or later: install it, or set TEST_DATABASE_URL.");
  const admin = postgres(server.url, { max: 1, onnotice: () => {} });
  const name = `potluck_test_${randomUUID().slice(0, 8)}`;
  await admin`create database ${admin(name)}`;
  const url = Object.assign(new URL(server.url), { pathname: name }).href;
  const database = await openPostgres(url);
  await migrate(database.db);
  await database.close();
  project.provide("template", url);

  return async () => {
    // A throw-away server takes its databases with it.
    const made = process.env.TEST_DATABASE_URL
      ? await admin`select datname from pg_database where starts_with(datname, ${name})`
      : [];
    for (const { datname } of made) {
      await admin`drop database ${admin(datname)} with (force)`;
    }
    await admin.end();
    await server.stop();
  };
}
