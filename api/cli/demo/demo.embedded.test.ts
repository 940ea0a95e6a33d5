import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { nodeFlags } from "../../../tests/support/quick-run.ts";
import { startServer } from "../../../tests/support/server.ts";
import { packageRoot } from "../../platform/package-root.ts";

test("the demo prints a blog on another site, which embeds an open bet and stops with it", async () => {
  const command = [process.execPath, ...nodeFlags, join(packageRoot, "bin/potluck.js"), "demo"];
  const demo = await startServer({ command });
  onTestFinished(() => demo.close());
  await vi.waitFor(() => expect(demo.output()).toContain("Sign in as"), 60_000);
  const blog = /A blog .* at (\S+)/.exec(demo.output())[1];
  expect(new URL(blog).hostname).not.toBe(new URL(demo.url).hostname);

  const page = await (await fetch(blog)).text();
  expect(page).toContain(`<script async src="${demo.url}/embed.js">`);
  for (const widget of ["wallet", "create", "friends"]) expect(page).toContain(`<potluck-${widget}`);
  const code = /<potluck-bet code="(\w+)"/.exec(page)[1];
  expect(await (await fetch(`${demo.localUrl}/b/${code}`)).text()).toContain("Join for $5.00");
  expect((await fetch(`${demo.localUrl}/b/${code}/card.png`)).headers.get("content-type")).toBe("image/png");
  const club = /<potluck-group code="(\w+)"/.exec(page)[1];
  expect(await (await fetch(`${demo.localUrl}/embed/group/${club}?show=table`)).text()).toContain("Rex Radish");

  await demo.stop();
  await expect(fetch(blog)).rejects.toThrow();
}, 300_000);
