import { hostToken } from "../../api/cli/run-on-host.ts";
import type { World } from "./world.ts";

/** What `potluck NAME ARGS` prints, by the route through which it reaches a running server. */
export async function asHost(world: World, name: string, ...args: string[]): Promise<string> {
  const token = hostToken(world.deps.secretKey);
  const { json } = await world.request("POST", `/host/${name}`, { token, body: { args } });
  return json.error ?? json.lines.join("\n");
}
