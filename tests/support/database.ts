import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import postgres from "postgres";
import { inject } from "vitest";
import { embeddedDatabase } from "../../api/platform/database/embedded.ts";
import { openPostgres } from "../../api/platform/database/postgres.ts";

/** The address of a new PostgreSQL database, which is dropped when the run ends. */
export async function newPostgresUrl({ migrated = true } = {}) {
  const url = new URL(inject("template"));
  const template = url.pathname.slice(1);
  const name = `${template}_${randomUUID().slice(0, 8)}`;
  const admin = postgres(Object.assign(new URL(url), { pathname: "postgres" }).href, { max: 1 });
  await admin`create database ${admin(name)} template ${admin(migrated ? template : "template0")}`;
  await admin.end();
  return Object.assign(url, { pathname: name }).href;
}

export const isOnPostgres = () => inject("database") === "postgres";

/** For a world whose rules depend on the kind of database. Nothing connects to this address. */
export const databaseSettings = () => (isOnPostgres() ? { DATABASE_URL: inject("template") } : {});

/** An empty, migrated database of the kind that this run is about. */
export async function openTestDatabase() {
  if (inject("database") === "postgres") return openPostgres(await newPostgresUrl());
  return embeddedDatabase(await PGlite.create({ loadDataDir: new Blob([readFileSync(inject("template"))]) }));
}
