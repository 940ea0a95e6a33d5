import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, type WebDriver } from "selenium-webdriver";
import { onTestFinished } from "vitest";
import { findProgram, startProgram } from "../neighbours/programs.ts";
import { freePort } from "../support/free-port.ts";
import type { TestNetwork } from "./test-network.ts";

export const engines = ["Firefox", "WebKit"] as const;
export type Engine = (typeof engines)[number];

const firefox = {
  browserName: "firefox",
  "moz:firefoxOptions": {
    binary: findProgram("firefox-esr"),
    args: ["-headless"],
    prefs: {
      // Both are as they are for real readers, whatever the driver prefers: storage by site, and no unasked popups.
      "network.cookie.cookieBehavior": 5,
      "dom.disable_open_during_load": true,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
    },
  },
};

/** WebKitGTK has no headless mode, so it gets a screen that nobody sees. */
async function startDisplay(): Promise<string> {
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1400x24", "-nolisten", "tcp"]);
  const closed = once(xvfb, "close");
  onTestFinished(async () => {
    xvfb.kill();
    await closed;
  });
  const [number] = await Promise.race([
    once(xvfb.stdout, "data"),
    closed.then(() => Promise.reject(new Error("Xvfb did not start."))),
  ]);
  return `:${String(number).trim()}`;
}

/** A browser with a new profile, which is closed when the test ends. */
export async function startEngine(engine: Engine, network: TestNetwork): Promise<WebDriver> {
  const isFirefox = engine === "Firefox";
  const port = await freePort();
  const env = { PATH: "/usr/bin:/bin", LANG: "C.UTF-8", ...(!isFirefox && { DISPLAY: await startDisplay() }) };
  const args = ["--host=127.0.0.1", `--port=${port}`, ...(isFirefox ? ["--websocket-port=0", "--profile-root=."] : [])];
  onTestFinished(await startProgram(isFirefox ? "geckodriver" : "WebKitWebDriver", { args, port, env }));
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({
      ...(isFirefox ? firefox : { browserName: "MiniBrowser" }),
      proxy: { proxyType: "manual", httpProxy: network.address, sslProxy: network.address },
    })
    .build();
  onTestFinished(() => driver.quit());
  return driver;
}
