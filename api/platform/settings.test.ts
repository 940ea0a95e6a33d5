import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolders } from "../../tests/support/scratch-folder.ts";
import { misspeltSettings, parseEnvFile } from "./env-file.ts";
import { loadSecretKey, secretKeyFile } from "./secret-key.ts";
import { readSettings, settingNames } from "./settings.ts";

const newFolder = scratchFolders();
const settingsIn = (text, encoding?) => readSettings(parseEnvFile(Buffer.from(text, encoding)));
const example = readFileSync(new URL("../../.env.example", import.meta.url), "utf8");

test(".env.example lists every setting, with its default", () => {
  const uncommented = parseEnvFile(Buffer.from(example.replace(/^# (?=[A-Z_]+=)/gm, "")));
  expect(Object.keys(uncommented)).toEqual(expect.arrayContaining(settingNames));
  expect(readSettings(uncommented)).toEqual(readSettings({}));
});

test("settings are read as people write them", () => {
  expect(
    readSettings({
      PORT: " 8080 ",
      PUBLIC_URL: "https://Bets.example.com/",
      WELCOME_BALANCE: "$1,000",
      RATE_LIMIT: "OFF",
    }),
  ).toMatchObject({
    port: 8080,
    publicUrl: "https://bets.example.com",
    welcomeCents: 100_000,
    rateLimit: false,
  });
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["PUBLIC_URL", "bets.example.com"],
  ["PUBLIC_URL", "https://example.com/bets"],
  ["DATABASE_URL", "mysql://root:hunter2@db/x"],
  ["WELCOME_BALANCE", "-1"],
  ["DISPUTE_WINDOW_SECONDS", "3d"],
  ["RATE_LIMIT", "maybe"],
  ["SIGNUP", "closed"],
  ["CHAT_SPACES", "dm"],
  ["SECRET_KEY", "hunter2"],
])("%s=%s stops start-up with a sentence that names it", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter2).*\\.$`));
});

test.each([
  Buffer.from("PORT=4000\nSECRET_KEY=a#b"),
  Buffer.from('\ufeffPORT = 4000 # the port\r\n\r\nexport SECRET_KEY="a#b"\r\n'),
  Buffer.from("\ufeffPORT='4000'\r\nSECRET_KEY=“a#b”", "utf16le"),
])("a .env file is read however it was saved (%#)", (bytes) => {
  expect(parseEnvFile(bytes)).toEqual({ PORT: "4000", SECRET_KEY: "a#b" });
});

test("a line of .env that cannot be read is named, not skipped", () => {
  expect(() => parseEnvFile(Buffer.from("PORT=1\nDATABASE_URL: postgres://x"))).toThrow("Line 2");
  expect(() => parseEnvFile(Buffer.from('SECRET_KEY="abc'))).toThrow("SECRET_KEY");
});

test.each([
  ["SECRET_KEY=$(openssl rand -hex 32)", "runs no commands"],
  ['SECRET_KEY="`openssl rand -hex 32`"', "runs no commands"],
  ["DATA_DIR=$(pwd)/data", "runs no commands"],
  [`DATABASE_URL=postgres://potluck:$\{POSTGRES_PASSWORD}@db/potluck`, "variables"],
  ["OIDC_CLIENT_SECRET=$CLIENT_SECRET", "variables"],
  ["DATA_DIR=$HOME/potluck", "variables"],
  ["DATA_DIR=%APPDATA%\\potluck", "variables"],
  ["DATA_DIR=~/potluck", "full path"],
  ["BACKUP_DIR=~", "full path"],
  ['SECRET_KEY="0123456789abcdef"ghi', "after its closing quote"],
  ["SMTP_URL=smtp://me:hunter2/x@mail.example.com", "percent-encode"],
  ["SMTP_URL=smtp://me:123#hunter2@mail.example.com", "percent-encode"],
  ["SMTP_URL=smtp://me@example.com:123?hunter2@mail.example.com", "percent-encode"],
  ["DATABASE_URL=postgres://me:123/hunter2@db/potluck", "percent-encode"],
  ["OIDC_ISSUER=https://login.microsoftonline.com/common/v2.0", "https://login.microsoftonline.com/TENANT_ID/v2.0"],
  [
    "OIDC_ISSUER=https://login.microsoftonline.us/organizations/v2.0",
    "https://login.microsoftonline.us/TENANT_ID/v2.0",
  ],
])("%s stops start-up, saying: %s", (line, advice) => {
  expect(() => settingsIn(line)).toThrow(advice);
  expect(() => settingsIn(line)).toThrow(new RegExp(`^${line.split("=")[0]} (?!.*hunter2)`));
});

test.each(["$uper$ecret(pass)word", "a$(b)c`d`e%F%g~{h}", "$ABCDEFGHIJKLMNOP", "~/0123456789abcdef"])(
  "the secret %s is taken as it is",
  (secret) => {
    expect(settingsIn(`SECRET_KEY=${secret}\nOTHER_PROGRAM=$(date)`).secretKey).toBe(secret);
  },
);

test("bytes that are not Unicode stop start-up when they garble a setting", () => {
  expect(() => settingsIn("DATA_DIR=/srv/café", "latin1")).toThrow(/^DATA_DIR .* UTF-8/);
  expect(() => settingsIn("PORT=4000", "utf16le")).toThrow("UTF-8");
  expect(settingsIn("# Café\nPORT=4000", "latin1").port).toBe(4000);
});

test("a name that nearly is a setting gets a warning, and other programs' names get none", () => {
  const typos = { DATADIR: "DATA_DIR", DATABASE_URI: "DATABASE_URL", SMPT_URL: "SMTP_URL", POTLUCK_PORT: "PORT" };
  for (const [typo, name] of Object.entries(typos))
    expect(misspeltSettings([typo])).toEqual([
      `${typo} in .env is not a setting, and is ignored. Did you mean ${name}?`,
    ]);
  expect(misspeltSettings([...settingNames, "POSTGRES_PASSWORD", "NODE_ENV", "TZ", "HOME", "PGPORT"])).toEqual([]);
});

test("an empty secret.key stops start-up", () => {
  const settings = readSettings({ DATA_DIR: newFolder() });
  expect(loadSecretKey(settings)).toHaveLength(43);
  writeFileSync(secretKeyFile(settings), "\n");
  expect(() => loadSecretKey(settings)).toThrow("secret.key is empty");
});
