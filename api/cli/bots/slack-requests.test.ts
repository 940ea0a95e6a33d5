import { expect, test } from "vitest";
import { signedHeaders } from "../../../tests/support/slack/delivery.ts";
import { readSettings } from "../../platform/settings.ts";
import { superviseBots } from "./supervise.ts";

const settings = readSettings({
  SLACK_SIGNING_SECRET: "signing",
  SLACK_CLIENT_ID: "id",
  SLACK_CLIENT_SECRET: "secret",
});
/** No bot is started, so this is the answer to a request that was let through. */
const PASSED = 503;

test("requests that Slack did not sign are limited, and a signed burst from the same address gets through", async () => {
  const { routes } = superviseBots(settings);
  const post = (headers, body = "{}") => routes.request("/slack/events", { method: "POST", headers, body });
  const statuses = async (count, send) =>
    new Set((await Promise.all(Array.from({ length: count }, send))).map(({ status }) => status));

  expect(await statuses(200, () => routes.request("/slack/install"))).toEqual(new Set([PASSED, 429]));
  const forged = await post(signedHeaders("another", "{}"));
  expect([forged.status, forged.headers.has("retry-after")]).toEqual([429, true]);
  expect((await post(signedHeaders("signing", "{}", Date.now() - 600_000))).status).toBe(429);
  expect(await statuses(500, () => post(signedHeaders("signing", "{}")))).toEqual(new Set([PASSED]));
  expect((await post({}, "x".repeat(2_000_000))).status).toBe(413);
});
