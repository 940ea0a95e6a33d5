import { Hono } from "hono";
import { html, raw } from "hono/html";
import type { Deps } from "../deps.ts";
import { describeApi, type OpenApiDocument } from "./openapi.ts";

/** The parts of JSON Schema and OpenAPI that our own document uses. */
interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  enum?: unknown[];
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
}
type Content = { content?: Record<string, { schema: Schema }> };
interface Operation {
  summary: string;
  description: string;
  parameters?: { name: string; in: string; required?: boolean; description?: string; schema: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}
type Markup = ReturnType<typeof html>;

const STYLE = `:root{color-scheme:light dark;font:16px/1.5 system-ui}body{max-width:52rem;margin:auto;padding:1rem;
overflow-wrap:anywhere}details{border-top:1px solid #8886}summary{cursor:pointer;padding:.7rem 0}h3{font-size:1rem;margin:0}
code{font-weight:600}ul{padding-left:1.2rem;margin:.3rem 0 1rem}ul ul{margin:0}`;

function typeOf(schema: Schema): Markup {
  const name = schema.$ref?.split("/").at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  const choices = schema.anyOf ?? schema.allOf;
  if (choices) return html`${choices.map((choice, index) => html`${index > 0 && " or "}${typeOf(choice)}`)}`;
  if (schema.items) return html`list of ${typeOf(schema.items)}`;
  if (schema.enum) return html`${schema.enum.map((value) => JSON.stringify(value)).join(" | ")}`;
  if (!schema.properties) return html`${schema.format ?? [schema.type ?? "any"].flat().join(" or ")}`;
  return html`<ul>${Object.entries(schema.properties).map(([field, value]) =>
    fieldOf(field, value, schema.required?.includes(field) ? "" : "optional"),
  )}</ul>`;
}

const fieldOf = (name: string, schema: Schema, remark: string): Markup =>
  html`<li><code>${name}</code> <i>${remark}</i> ${typeOf(schema)} <small>${schema.description}</small></li>`;

const contentOf = (title: string, { content = {} }: Content = {}): Markup[] =>
  Object.entries(content).map(([type, { schema }]) => html`<h3>${title} (${type})</h3><div>${typeOf(schema)}</div>`);

function operationOf(method: string, path: string, operation: Operation): Markup {
  const inputs = operation.parameters?.filter((input) => input.in !== "path") ?? [];
  return html`<details><summary><code>${method.toUpperCase()} ${path}</code> ${operation.summary}</summary>
    <p>${operation.description}</p>
    <ul>${inputs.map((input) => fieldOf(input.name, input.schema, `${input.required ? "" : "optional "}${input.in}`))}</ul>
    ${contentOf("Body", operation.requestBody)}
    ${Object.entries(operation.responses).map(([status, answer]) => contentOf(status === "default" ? "Refusal" : `Answer ${status}`, answer))}
  </details>`;
}

function pageOf({ info, servers, paths = {}, components }: OpenApiDocument): Markup {
  const operations = Object.entries(paths as Record<string, Record<string, Operation>>);
  const shapes = Object.entries((components?.schemas ?? {}) as Record<string, Schema>);
  return html`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>${info.title}</title><link rel="icon" href="data:,"><style>${raw(STYLE)}</style><main><h1>${info.title}</h1>
    <p>Calls are under <code>${servers?.[0]?.url}</code>, with <code>Authorization: Bearer TOKEN</code>.
    ${info.description} For tools, there is <a href="openapi.json">openapi.json</a>.</p>
    <h2>Calls</h2>${operations.map(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => operationOf(method, path, operation)),
    )}
    <h2>Shapes</h2>${shapes.map(([name, schema]) => html`<h3 id="${name}">${name}</h3>${typeOf(schema)}`)}</main></html>`;
}

/** The OpenAPI document, and a page that shows it with no script and nothing from a third party. */
export function apiDocs({ settings }: Deps): Hono {
  let described: OpenApiDocument | undefined;
  const document = (): OpenApiDocument => {
    described ??= describeApi(settings.publicUrl);
    return described;
  };
  const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
  return new Hono()
    .get("/openapi.json", (http) => http.json(document()))
    .get("/docs", (http) => http.html(pageOf(document()), 200, { "content-security-policy": policy }));
}
