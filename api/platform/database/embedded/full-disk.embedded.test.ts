import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { signUp } from "../../../../tests/support/player.ts";
import { potluck } from "../../../../tests/support/potluck-command.ts";
import { startServer } from "../../../../tests/support/server.ts";
import { canMountSmallDisk, smallDisk } from "../../../../tests/support/small-disk.ts";

const refusal = { status: 507, code: "disk_full", message: expect.stringContaining("disk is full") };
const soon = { timeout: 30_000 };

describe.runIf(canMountSmallDisk)("on a full disk", () => {
  test("changes are refused, reads and deletions go on, and it recovers when there is room", async () => {
    const disk = await smallDisk(80, onTestFinished);
    const env = { DATA_DIR: join(disk.folder, "data"), BACKUP_KEEP: "0" };
    const server = await startServer({ env });
    onTestFinished(server.close);
    const [ana, ben] = [await signUp(server.localUrl, "Ana"), await signUp(server.localUrl, "Ben")];
    const deposit = () => ana.api("POST /wallet/deposit", { body: { amount: 10 } });
    const health = async () => (await fetch(`${server.localUrl}/health`)).json();
    const timesLogged = (text) => server.output().split(text).length - 1;
    const { key } = await ben.api("POST /users/me/api-keys", { body: { name: "Script" } });
    const wallet = await ana.api("GET /wallet");

    disk.fill(12);
    await expect(deposit()).rejects.toMatchObject({ ...refusal, isOutcomeUnknown: false });
    expect(await health()).toEqual({ status: "ok", warning: "disk_full" });
    await expect.poll(() => timesLogged("the disk is full"), soon).toBe(1);

    disk.fill(0);
    await ben.api("DELETE /users/me/api-keys/{id}", { params: { id: key.id } });
    expect(await ana.api("GET /wallet")).toEqual(wallet);
    expect(timesLogged("the disk is full")).toBe(1);

    disk.fill(0);
    await server.stop();
    expect(server.output()).toContain("Potluck has stopped.");
    disk.fill(0);
    await server.restart();
    await expect.poll(() => timesLogged("the disk is full"), soon).toBe(2);
    expect(await ana.api("GET /wallet")).toEqual(wallet);
    await expect(deposit()).rejects.toMatchObject(refusal);

    disk.free();
    await deposit();
    expect(await health()).toEqual({ status: "ok" });
    await expect.poll(() => timesLogged("the disk has room again"), soon).toBe(1);
    expect(await potluck(["audit"], env)).toMatchObject({ code: 0 });
  });

  test("a first start names the disk as the cause", async () => {
    const disk = await smallDisk(20, onTestFinished);
    const { code, output } = await potluck(["start"], { DATA_DIR: disk.folder });
    expect(code).toBe(1);
    expect(output).toContain(`The disk that holds ${disk.folder} is full`);
  });
});
