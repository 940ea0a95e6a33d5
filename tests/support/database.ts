import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import postgres from "postgres";
import { inject } from "vitest";
import { embeddedDatabase } from "../../api/platform/database/embedded.ts";
import { openPostgres } from "../../api/platform/database/postgres.ts";

const nameIn = (url: string) => new URL(url).pathname.slice(1);
const urlOf = (name: string) => Object.assign(new URL(inject("template")), { pathname: name }).href;

async function asAdmin(statement: (admin: postgres.Sql) => Promise<unknown>) {
  const admin = postgres(urlOf("postgres"), { max: 1 });
  await statement(admin).finally(() => admin.end());
}

/** The address of a new PostgreSQL database, which is dropped when the run ends. */
export async function newPostgresUrl({ migrated = true } = {}) {
  const template = nameIn(inject("template"));
  const name = `${template}_${randomUUID().slice(0, 8)}`;
  await asAdmin((admin) => admin`create database ${admin(name)} template ${admin(migrated ? template : "template0")}`);
  return urlOf(name);
}

/** It is dropped as it closes, or autovacuum would go on visiting hundreds of them while other tests run. */
async function openNewPostgres() {
  const url = await newPostgresUrl();
  const database = await openPostgres(url);
  return {
    ...database,
    async close() {
      await database.close();
      await asAdmin((admin) => admin`drop database if exists ${admin(nameIn(url))} with (force)`);
    },
  };
}

export const isOnPostgres = () => inject("database") === "postgres";

/** For a world whose rules depend on the kind of database. Nothing connects to this address. */
export const databaseSettings = () => (isOnPostgres() ? { DATABASE_URL: inject("template") } : {});

/** An empty, migrated database of the kind that this run is about. */
export async function openTestDatabase() {
  if (inject("database") === "postgres") return openNewPostgres();
  return embeddedDatabase(await PGlite.create({ loadDataDir: new Blob([readFileSync(inject("template"))]) }));
}
