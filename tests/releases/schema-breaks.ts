/** The parts of JSON Schema that Potluck's OpenAPI document uses. */
// biome-ignore lint/suspicious/noExplicitAny: it is JSON of any shape, read from a file
export type Schema = Record<string, any>;

export interface Documents {
  released: Schema;
  current: Schema;
}

const CEILINGS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties"];
const FLOORS = ["minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties"];

const numberIn = (text: string | undefined, pattern: RegExp): number | undefined =>
  Number(text?.match(pattern)?.[1]) || undefined;

/** Limits that JSON Schema cannot state, such as a length in the characters that a person sees, are in the description. */
const withDescribedLimits = (schema: Schema): Schema => ({
  describedMost: numberIn(schema.description, /^(?:At most|\d+ to) (\d+)/),
  describedLeast: numberIn(schema.description, /^(\d+) to \d+/),
  enum: schema.description?.match(/^One or more of (.+), separated by commas/)?.[1].split(", "),
  ...schema,
});

const merged = (one: Schema, other: Schema): Schema => ({
  ...one,
  ...other,
  properties: { ...one.properties, ...other.properties },
  required: [...(one.required ?? []), ...(other.required ?? [])],
});

/** A schema as a list of plain ones, each with one type and at most one `value`, however it was written. */
function choicesOf(schema: Schema, document: Schema): Schema[] {
  const { $ref, allOf, anyOf, oneOf, ...rest } = schema;
  const parts = [
    ...($ref ? [[document.components.schemas[$ref.split("/").at(-1)]]] : []),
    ...(allOf ?? []).map((part) => [part]),
    ...[anyOf, oneOf].filter(Boolean),
  ].map((alternatives) => alternatives.flatMap((each) => choicesOf(each, document)));
  if (parts.length > 0) {
    const combine = (sofar, choices) => sofar.flatMap((one) => choices.map((other) => merged(one, other)));
    return parts.reduce(combine, [rest]).map(withDescribedLimits);
  }
  const plain = withDescribedLimits(rest);
  const values = "const" in plain ? [plain.const] : plain.enum;
  return [plain.type].flat().flatMap((type) => {
    if (!values || type === "null") return [{ ...plain, type }];
    return values.filter((value) => value !== null).map((value) => ({ ...plain, type, value }));
  });
}

const fitsType = (narrow: Schema, wide: Schema): boolean =>
  wide.type === undefined || wide.type === narrow.type || (narrow.type === "integer" && wide.type === "number");

const fits = (narrow: Schema, wide: Schema): boolean =>
  fitsType(narrow, wide) && (wide.value === undefined || wide.value === narrow.value);

const nameOf = ({ type = "anything", value }: Schema): string => (value === undefined ? type : JSON.stringify(value));

const fewest = (lists: string[][]): string[] | undefined => lists.sort((one, other) => one.length - other.length)[0];

function limitBreaks(was: Schema, now: Schema, at: string): string[] {
  const narrowed = [
    ...[...CEILINGS, "describedMost"].filter((limit) => now[limit] < (was[limit] ?? Infinity)),
    ...[...FLOORS, "describedLeast"].filter((limit) => now[limit] > (was[limit] ?? -Infinity)),
    ...["pattern", "format", "multipleOf"].filter((rule) => now[rule] !== undefined && now[rule] !== was[rule]),
  ];
  return [
    ...narrowed.map((limit) => `${at} has a stricter ${limit}`),
    ...("default" in was && JSON.stringify(was.default) !== JSON.stringify(now.default)
      ? [`${at} has another default`]
      : []),
    ...(now.additionalProperties === false && was.additionalProperties !== false
      ? [`${at} now refuses unknown fields`]
      : []),
  ];
}

type Compare = (was: Schema, now: Schema, at: string, documents: Documents) => string[];

/** The same comparison, on fields, list items and a record's values. */
function breaksWithin(compare: Compare, was: Schema, now: Schema, at: string, documents: Documents): string[] {
  // An object that may be null can be written so that its fields seem to belong to the null too.
  if (was.type === "null") return [];
  const fields = Object.entries<Schema>(was.properties ?? {}).flatMap(([name, field]) =>
    now.properties?.[name]
      ? compare(field, now.properties[name], `${at}.${name}`, documents)
      : [`${at}.${name} is gone`],
  );
  const members = ["items", "additionalProperties"]
    .filter((key) => typeof was[key] === "object" || typeof now[key] === "object")
    .flatMap((key) => compare({ ...was[key] }, { ...now[key] }, `${at}[]`, documents));
  return [...fields, ...members];
}

const requiredOnlyBy = (one: Schema, other: Schema): string[] =>
  (one.required ?? []).filter((name) => !other.required?.includes(name));

/** Whatever a client could send to the released version must still be accepted. */
export const inputBreaks: Compare = (released, current, at, documents) => {
  const accepted = choicesOf(current, documents.current);
  return choicesOf(released, documents.released).flatMap((was) => {
    const tries = accepted
      .filter((now) => fits(was, now))
      .map((now) => [
        ...limitBreaks(was, now, at),
        ...requiredOnlyBy(now, was).map((name) => `${at}.${name} is now required`),
        ...breaksWithin(inputBreaks, was, now, at, documents),
      ]);
    return fewest(tries) ?? [`${at} no longer accepts ${nameOf(was)}`];
  });
};

/**
 * Whatever a client could read in the released version must still be there, with its type. Fields and enum values may
 * be added.
 */
export const answerBreaks: Compare = (released, current, at, documents) => {
  const [known, given] = [choicesOf(released, documents.released), choicesOf(current, documents.current)];
  const lostValues = known.filter((was) => was.value !== undefined && !given.some((now) => fits(was, now)));
  const changes = given.flatMap((now) => {
    const tries = known
      .filter((was) => fitsType(now, was))
      .map((was) => [
        ...(was.format && was.format !== now.format ? [`${at} is no longer a ${was.format}`] : []),
        ...requiredOnlyBy(was, now)
          .filter((name) => now.properties?.[name])
          .map((name) => `${at}.${name} may now be missing`),
        ...breaksWithin(answerBreaks, was, now, at, documents),
      ]);
    return fewest(tries) ?? [`${at} may now be ${now.type ?? "anything"}`];
  });
  return [...lostValues.map((was) => `${at} is never ${nameOf(was)} any more`), ...changes];
};
