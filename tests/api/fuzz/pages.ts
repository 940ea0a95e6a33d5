import { readdirSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../../api/platform/package-root.ts";
import { badlyEncoded, hostileHeaders, hostileTexts } from "./hostile.ts";
import { Encoded, encode, withQuery } from "./http-client.ts";
import type { Sources } from "./valid-values.ts";

const soundQuery = {
  theme: ["dark", "auto"],
  accent: ["#0b7285", "#fff", "000"],
  compact: ["", "no"],
  question: ["Rain?"],
  category: ["work"],
  format: ["json", "xml"],
  maxwidth: ["1", "320"],
  maxheight: ["1", "9".repeat(30)],
  pick: ["1"],
};

/** Every route that the app serves besides the contract's endpoints. */
export const otherRoutes = (app, endpoints): string[] => [
  ...new Set<string>(
    app.routes
      .filter(({ method, path }) => !(`${method} ${path.slice(4).replace(/:(\w+)/g, "{$1}")}` in endpoints))
      .map(({ method, path }) => `${method === "ALL" ? "GET" : method} ${path}`),
  ),
];

const builtFiles = ["shell", "widgets", "embed", "remote"].flatMap((part) =>
  readdirSync(join(packageRoot, "dist", part), { recursive: true }).map((file) => `${file}`.replaceAll("\\", "/")),
);

/** A request to such a route, with real, hostile and badly encoded parts mixed. */
export function pageRequest(route: string, { dice, world, realValue }: Sources) {
  const [method, pattern] = route.split(" ");
  const hostile = () => (dice.oneIn(3) ? new Encoded(dice.pick(badlyEncoded)) : dice.pick(hostileTexts));
  const orHostile = (sound) => (dice.oneIn(2) ? (sound ?? hostile()) : hostile());
  const path = pattern
    .replace(/:\w+/g, (name) => encode(orHostile(realValue(name))))
    .replace(/\*$/, () => encode(orHostile(new Encoded(dice.pick(builtFiles)))));
  const fields = dice.some(3, () => dice.pick(Object.entries(soundQuery)));
  const query = Object.fromEntries(fields.map(([name, sound]) => [name, orHostile(dice.pick(sound))]));
  const link = `${world.deps.settings.publicUrl}/b/${orHostile(realValue("shareCode"))}`;
  return [
    dice.oneIn(8) ? dice.pick(["HEAD", "POST", "OPTIONS", "PROPFIND"]) : method,
    withQuery(path, pattern === "/oembed" ? { ...query, url: dice.oneIn(4) ? hostile() : link } : query),
    { headers: dice.oneIn(2) ? dice.pick(hostileHeaders) : {} },
  ] as const;
}
