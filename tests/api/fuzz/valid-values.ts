import { z } from "zod";
import type { Dice } from "../../support/dice.ts";
import { DAY, HOUR, type World } from "../../support/world.ts";
import { oddTexts, oddTimes } from "./hostile.ts";

export const jsonSchemaOf = (schema) =>
  schema ? z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }) : { type: "object" };

export interface Sources {
  dice: Dice;
  world: World;
  /** Something that exists, and that a field of this name might name. */
  realValue(name: string): string | undefined;
}

/** JSON Schema does not say what these must look like. */
const textsByName: [RegExp, string[]][] = [
  [/zone/i, ["UTC", "Pacific/Kiritimati", "america/st_johns", "Australia/Lord_Howe", "Etc/GMT+12"]],
  [/email/i, ["ana@example.com", "Ben+b@EXAMPLE.com", `${"c".repeat(240)}@example.com`]],
  [/phone/i, ["+1 202 555 0100", "(202) 555-0100", "+０", ""]],
  [/links?$|url|origin/i, ["https://example.com", "https://example.com/a?b=%00#c", "http://é.example", "example.com"]],
  [/username/i, ["ana", "Ana_2", "me"]],
  [/status/i, ["all", "active,pending", "completed , canceled"]],
  [/^text$/, ["friday 6pm", "Rain? yes/no $5 by tomorrow", "in 999999 years"]],
];

function text(schema, name: string, { dice, world, realValue }: Sources) {
  if (schema.format === "date-time") {
    return dice.oneIn(5)
      ? dice.pick(oddTimes)
      : world.inMs(dice.pick([-1, 5000, HOUR, HOUR, DAY, 91 * DAY, 3650 * DAY]));
  }
  const fitting = realValue(name) ?? dice.pick(textsByName.find(([names]) => names.test(name))?.[1] ?? [undefined]);
  if (fitting !== undefined && !dice.oneIn(6)) return fitting;
  return schema.pattern ? dice.pick(["1", "2", "a.b-c"]) : dice.pick(oddTexts) + dice.pick(["", " and more", "?"]);
}

function number({ type, minimum = 0, maximum = 10_000 }, { dice }: Sources) {
  const usual = type === "integer" ? [0, 1, 1, 2] : [0.01, 1, 1.01, 7.5, 50];
  return dice.pick([minimum, maximum, ...usual.filter((value) => value >= minimum && value <= maximum)]);
}

/** A value that the schema allows, as often as not at its edge. */
export function validValue(schema, sources: Sources, name = "", root = schema) {
  const { dice } = sources;
  const inner = (part, partName = name) => validValue(part, sources, partName, root);
  if (schema.$ref) return inner(root.$defs[schema.$ref.split("/").at(-1)]);
  if (schema.anyOf || schema.oneOf) return inner(dice.pick(schema.anyOf ?? schema.oneOf));
  if (schema.enum || "const" in schema) return dice.pick(schema.enum ?? [schema.const]);
  switch (Array.isArray(schema.type) ? dice.pick(schema.type) : schema.type) {
    case "object": {
      const keys =
        schema.propertyNames && dice.some(2, () => [inner(schema.propertyNames), schema.additionalProperties]);
      const fields = [...Object.entries(schema.properties ?? {}), ...(keys ?? [])];
      const given = fields.filter(([key]) => schema.required?.includes(key) || dice.oneIn(2));
      return Object.fromEntries(given.map(([key, part]) => [key, inner(part, key)]));
    }
    case "array":
      return Array.from({ length: dice.pick([0, 1, 2, 2, 3, 5]) }, () => inner(schema.items));
    case "number":
    case "integer":
      return number(schema, sources);
    case "boolean":
      return dice.oneIn(2);
    case "null":
      return null;
    default:
      return text(schema, name, sources);
  }
}
