import { answerBreaks, type Documents, inputBreaks, type Schema } from "./schema-breaks.ts";
import type { HostSurface } from "./surface.ts";

/** A path parameter's name never crosses the wire. */
const operationsOf = (document: Schema): Map<string, Schema> =>
  new Map(
    Object.entries<Schema>(document.paths).flatMap(([path, methods]) =>
      Object.entries<Schema>(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, "{}")}`,
        operation,
      ]),
    ),
  );

/** Who may call, from `security` and the sentence that the document has on each call. */
function callersOf({ description, security }: Schema): string[] {
  if (security.length === 0) return ["anyone"];
  const kinds = description.match(/Admits sessions of kind: (.+?)\./)?.[1].split(", ") ?? ["the service token"];
  return [...kinds, ...security.map((way) => Object.keys(way)[0] ?? "signed out")];
}

/** Turns the parameters into one object schema, so that they are compared like a body's fields. */
function parametersOf({ parameters = [] }: Schema): Schema {
  const sent = parameters.filter((parameter) => parameter.in !== "path");
  return {
    type: "object",
    properties: Object.fromEntries(sent.map((each) => [`${each.in}.${each.name}`, each.schema])),
    required: sent.filter((each) => each.required).map((each) => `${each.in}.${each.name}`),
  };
}

function contentBreaks(compare, was: Schema, now: Schema | undefined, at: string, documents: Documents): string[] {
  return Object.entries<Schema>(was.content ?? {}).flatMap(([type, { schema }]) =>
    now?.content?.[type] ? compare(schema, now.content[type].schema, at, documents) : [`${at} in ${type} is gone`],
  );
}

/** Sending no body is sending an empty object. */
const NO_BODY = { content: { "application/json": { schema: { type: "object" } } } };

function operationBreaks(was: Schema, now: Schema, documents: Documents): string[] {
  const callers = callersOf(now);
  const shutOut = callers.includes("anyone") ? [] : callersOf(was).filter((caller) => !callers.includes(caller));
  return [
    ...shutOut.map((caller) => `no longer admits ${caller}`),
    ...inputBreaks(parametersOf(was), parametersOf(now), "request", documents),
    ...contentBreaks(inputBreaks, was.requestBody ?? NO_BODY, now.requestBody ?? NO_BODY, "body", documents),
    ...Object.entries<Schema>(was.responses).flatMap(([status, answer]) =>
      now.responses[status]
        ? contentBreaks(answerBreaks, answer, now.responses[status], "answer", documents)
        : [`no longer answers ${status}`],
    ),
  ];
}

/** Each way in which a client written against the `released` OpenAPI document could fail against the `current` one. */
export function apiBreaks(released: Schema, current: Schema): string[] {
  const operations = operationsOf(current);
  const breaks = [...operationsOf(released)].flatMap(([name, was]) => {
    const now = operations.get(name);
    return (now ? operationBreaks(was, now, { released, current }) : ["is gone"]).map((each) => `${name}: ${each}`);
  });
  return [...new Set(breaks)];
}

function commandBreaks(was: string[], now: string[]): string[] {
  const isFlag = (word: string): boolean => word.startsWith("[--");
  const places = (takes: string[]): number => takes.filter((word) => !isFlag(word)).length;
  const required = (takes: string[]): number => takes.filter((word) => !word.startsWith("[")).length;
  return [
    ...was.filter((word) => isFlag(word) && !now.includes(word)).map((flag) => `${flag} is gone`),
    ...(places(now) < places(was) ? ["takes fewer arguments"] : []),
    ...(required(now) > required(was) ? ["needs more arguments"] : []),
  ];
}

/** Each way in which a host's scripts or settings could stop working. */
export function hostBreaks(released: HostSurface, current: HostSurface): string[] {
  return [
    ...Object.entries(released.commands).flatMap(([name, was]) => {
      const now = current.commands[name];
      return (now ? commandBreaks(was, now) : ["is gone"]).map((each) => `potluck ${name}: ${each}`);
    }),
    ...released.settings.filter((name) => !current.settings.includes(name)).map((name) => `${name} is gone`),
  ];
}
