import { toString as drawQr } from "qrcode";
import { claimLink } from "../host/claim-link.ts";
import type { Settings } from "../platform/settings.ts";
import { openToLan } from "./lan.ts";
import { serve } from "./serve.ts";
import { stopRequested } from "./stop-request.ts";

export async function announce(settings: Settings, lan: boolean): Promise<void> {
  console.log(`\nPotluck is running at ${settings.publicUrl}\n`);
  if (!lan) return;
  console.log("Friends on this network can scan:");
  console.log(await drawQr(settings.publicUrl, { type: "terminal", small: true }));
}

export async function start(given: Settings, lan: boolean): Promise<void> {
  const settings = lan ? openToLan(given) : given;
  const stopping = stopRequested();
  console.log(settings.databaseUrl ? "Opening PostgreSQL…" : `Opening the database in ${settings.dataDir}…`);
  let link: string | undefined;
  const running = await serve(settings, async (deps) => {
    link = await claimLink(deps);
  });
  await announce(settings, lan);
  if (link) console.log(`It has no host yet. To become the host, open this link, and show it to nobody:\n${link}\n`);
  await stopping;
  await running.stop();
  console.log("Potluck has stopped.");
}
