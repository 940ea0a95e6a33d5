import type { Dice } from "../../support/dice.ts";
import { badlyEncoded, hostileBodies, hostileHeaders, hostileKinds } from "./hostile.ts";
import { Encoded } from "./http-client.ts";
import { jsonSchemaOf } from "./valid-values.ts";

export interface Parts {
  token?: string;
  params?: object;
  query?: object;
  body?: unknown;
  headers?: object;
}

/** Puts the value in place of a list's item or an object's field as readily as in place of the whole. */
function putInto(sound, value, dice: Dice) {
  const keys = typeof sound === "object" && sound !== null ? Object.keys(sound) : [];
  if (keys.length === 0 || dice.oneIn(2)) return value;
  return Object.assign(structuredClone(sound), { [dice.pick(keys)]: value });
}

/** A file with a few bytes changed, or its end missing. */
function damaged(file: Uint8Array, dice: Dice): Uint8Array {
  const copy = Buffer.from(file);
  for (const _ of [1, 2, 3]) copy[dice.below(dice.oneIn(2) ? 64 : copy.length)] = dice.pick([0, 255, dice.below(256)]);
  return dice.oneIn(3) ? copy.subarray(0, dice.below(copy.length)) : copy;
}

/** Ways to make a call wrong in one place alone, so that the wrong part gets as deep as it can. */
export function corruptions(name: string, endpoint, dice: Dice): ((parts: Parts) => Parts)[] {
  const fieldsOf = (schema) => Object.keys(jsonSchemaOf(schema).properties ?? {});
  const inAddress = [...hostileKinds.slice(0, 3), badlyEncoded.map((text) => new Encoded(text))];
  const inField = (part, kinds) => (field) =>
    kinds.map((values) => (parts) => ({
      ...parts,
      [part]: { ...parts[part], [field]: putInto(parts[part]?.[field], dice.pick(values), dice) },
    }));
  const withHeader = (parts) => ({ ...parts, headers: { ...parts.headers, ...dice.pick(hostileHeaders) } });
  const withBody = (parts) => ({ ...parts, body: dice.pick(hostileBodies) });
  const withFile = (parts) =>
    parts.body instanceof Uint8Array ? { ...parts, body: damaged(parts.body, dice) } : parts;
  return [
    ...(name.match(/(?<=\{)\w+/g) ?? []).flatMap(inField("params", inAddress)),
    ...fieldsOf(endpoint.query).flatMap(inField("query", inAddress)),
    ...fieldsOf(endpoint.body).flatMap(inField("body", hostileKinds)),
    ...(endpoint.body || endpoint.fileTypes ? [withBody, withBody] : []),
    ...(endpoint.fileTypes ? Array(10).fill(withFile) : []),
    withHeader,
    withHeader,
  ];
}
