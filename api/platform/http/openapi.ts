import { OpenApiGeneratorV31, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { z } from "zod";
import type { Endpoint } from "../../contract/endpoints/endpoint.ts";
import { endpoints } from "../../contract/endpoints.ts";
import { limits } from "../../contract/limits.ts";
import { errorBody } from "../../contract/schemas/fields.ts";
import { probes } from "./health.ts";

export type OpenApiDocument = ReturnType<OpenApiGeneratorV31["generateDocument"]>;

const contentOf = (schema: z.ZodType, types: readonly string[] = ["application/json"]) =>
  Object.fromEntries(types.map((type) => [type, { schema }]));

const idempotencyHeader = z.object({
  "Idempotency-Key": z.string().max(limits.idempotencyKeyLength).optional().meta({
    description: "Repeating a request with the same key has no second effect. Keys are kept for 48 hours.",
  }),
});

function describeAccess({ session, admits = ["web"] }: Endpoint): string {
  if (session === "service") return "Needs the bots' service token.";
  if (session === "none") return "Needs no session.";
  return `${session ? "Works signed out. " : ""}Admits sessions of kind: ${admits.join(", ")}.`;
}

function toRoute(name: string, endpoint: Endpoint): RouteConfig {
  const [method = "GET", path = ""] = name.split(" ");
  const params = [...path.matchAll(/\{(\w+)\}/g)].map(([, param]) => [param, z.string()]);
  const body = endpoint.fileTypes ? z.string().meta({ format: "binary" }) : endpoint.body;
  const sessions: RouteConfig["security"] = [{ bearer: [] }, { cookie: [] }];
  return {
    method: method.toLowerCase() as RouteConfig["method"],
    path,
    tags: [path.split("/")[1] ?? ""],
    summary: endpoint.summary,
    description: describeAccess(endpoint),
    security: endpoint.session === "none" ? [] : endpoint.session === "optional" ? [{}, ...sessions] : sessions,
    request: {
      params: z.object(Object.fromEntries(params)),
      query: endpoint.query as z.ZodObject | undefined,
      headers: endpoint.idempotent && idempotencyHeader,
      body: body && { content: contentOf(body, endpoint.fileTypes) },
    },
    responses: {
      ...(endpoint.answer
        ? {
            [endpoint.status ?? 200]: {
              description: "Done.",
              content: contentOf(endpoint.answer, endpoint.answerTypes),
            },
          }
        : { 204: { description: "Done." } }),
      ...(method !== "GET" && {
        507: {
          description: "The server's disk is full (`disk_full`). Nothing has changed.",
          content: contentOf(errorBody),
        },
      }),
      default: { description: "Refused. Nothing has changed.", content: contentOf(errorBody) },
    },
  };
}

export function describeApi(publicUrl: string): OpenApiDocument {
  const probeEndpoints = Object.entries(probes).map(([path, summary]): [string, Endpoint] => [
    `GET ${path}`,
    {
      summary,
      session: "none",
      answer: z.object({ status: z.literal("ok"), warning: z.literal("disk_full").optional() }),
    },
  ]);
  const routes = [...Object.entries<Endpoint>(endpoints), ...probeEndpoints].map(([name, endpoint]) => ({
    type: "route" as const,
    route: toRoute(name, endpoint),
  }));
  const document = new OpenApiGeneratorV31(routes).generateDocument({
    openapi: "3.1.0",
    info: {
      title: "Potluck API",
      version: "1",
      description: "Money is play dollars, as JSON numbers. Times are ISO 8601 with an offset. Options count from 0.",
    },
    servers: [{ url: `${publicUrl}/api` }],
  });
  const securitySchemes = {
    bearer: { type: "http", scheme: "bearer" },
    cookie: { type: "apiKey", in: "cookie", name: "potluck_session" },
  } as const;
  return { ...document, components: { ...document.components, securitySchemes } };
}
