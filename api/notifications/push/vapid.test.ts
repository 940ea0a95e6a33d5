import { execFile } from "node:child_process";
import { createECDH } from "node:crypto";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { PUSH_CURVE } from "./vapid.ts";

test("making keys does not freeze when garbage is collected, and every pair is whole", async () => {
  // One key in 256 starts with a zero. A process of its own can be killed if it freezes.
  const program = `
    import { generateVapidKeys } from "${new URL("vapid.ts", import.meta.url)}";
    console.log(JSON.stringify(Array.from({ length: 10_000 }, generateVapidKeys)));`;
  const flags = ["--import=tsx", "--max-semi-space-size=1", "--input-type=module"];
  const options = { timeout: 60_000, killSignal: "SIGKILL", maxBuffer: Number.POSITIVE_INFINITY };
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, "--eval", program], options);

  const pairs = JSON.parse(stdout);
  expect(new Set(pairs.map(({ privateKey }) => Buffer.from(privateKey, "base64url").length))).toEqual(new Set([32]));
  const check = createECDH(PUSH_CURVE);
  for (const { publicKey, privateKey } of pairs) {
    check.setPrivateKey(privateKey, "base64url");
    expect(check.getPublicKey("base64url")).toBe(publicKey);
  }
});
