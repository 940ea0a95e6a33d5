import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Health } from "../../contract/schemas/host.ts";
import type { Deps, RunningServer } from "../../platform/deps.ts";
import { Refusal, SetupError } from "../../platform/errors.ts";
import { siteTag } from "./daily.ts";
import { entriesOf } from "./dump.ts";
import { describeLostPictures, zipEntries } from "./format.ts";
import { newBackupPath, saveBackup } from "./save.ts";
import { unlessMissing } from "./shared-pictures.ts";
import { withServerSnapshot } from "./snapshot.ts";

/** Each holds every picture, and a host with only a phone cannot delete a file. */
const KEPT = 3;

type BackupFile = NonNullable<Health["backups"]["last"]>;

async function newestFirst(folder: string): Promise<BackupFile[]> {
  const files: BackupFile[] = [];
  for (const file of (await unlessMissing(readdir(folder))) ?? []) {
    const found = file.endsWith(".potluck") && (await unlessMissing(stat(join(folder, file))));
    if (found) files.push({ file, bytes: found.size, at: found.mtime.toISOString() });
  }
  return files.sort((one, other) => other.at.localeCompare(one.at));
}

async function* until(stopping: AbortSignal, chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    stopping.throwIfAborted();
    yield chunk;
  }
}

async function makeBackup({ db, settings, secretKey, log }: Deps, stopping: AbortSignal): Promise<void> {
  const label = `host-${siteTag(secretKey)}`;
  const path = await newBackupPath(settings.backupDir, label);
  const contents = await withServerSnapshot(db, settings, (snapshot) =>
    saveBackup(path, until(stopping, zipEntries(entriesOf(snapshot, settings)))),
  );
  log.info({ path }, "made the backup that a host asked for");
  for (const line of describeLostPictures(contents)) log.warn({ path }, line);
  const ours = (await newestFirst(settings.backupDir)).filter(({ file }) => file.startsWith(`${label}-`));
  for (const { file } of ours.slice(KEPT)) await rm(join(settings.backupDir, file), { force: true });
}

/** "Back up now". It runs after the call is answered, since it can take longer than a phone or a proxy would wait. */
export function backupsOnRequest(deps: Deps): RunningServer["backups"] & { stop(): Promise<void> } {
  const { databaseUrl, backupKeep, backupDir } = deps.settings;
  const stopping = new AbortController();
  let running: Promise<void> | undefined;
  let failure: string | null = null;

  function noteFailure(err: unknown): void {
    deps.log.warn({ err }, "the backup that a host asked for was not finished");
    const namesCause =
      err instanceof Refusal || err instanceof SetupError || (err instanceof Error && "syscall" in err);
    failure = namesCause ? err.message : "The server's log has the cause.";
  }

  return {
    start() {
      failure = null;
      running ??= makeBackup(deps, stopping.signal)
        .catch(noteFailure)
        .finally(() => (running = undefined));
    },
    async state() {
      // Read before the folder is, so that a backup which ends meanwhile is either running or listed.
      const progress = { isRunning: running !== undefined, failure };
      // A folder that cannot be read must not hide the rest of the server's health.
      const [last = null] = await newestFirst(backupDir).catch(() => []);
      return { areDaily: !databaseUrl && backupKeep > 0, last, ...progress };
    },
    async stop() {
      stopping.abort();
      await running;
    },
  };
}
