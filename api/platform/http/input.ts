import type { Context } from "hono";
import type { z } from "zod";
import type { Endpoint } from "../../contract/endpoints/endpoint.ts";
import { limits } from "../../contract/limits.ts";
import { invalid, notFound, Refusal } from "../errors.ts";

export function parseInput(schema: z.ZodType, input: unknown): unknown {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.code === "unrecognized_keys" ? issue.keys[0] : issue?.path[0];
  const index = field === "questions" ? issue?.path[1] : undefined;
  const which = typeof index === "number" ? `Question ${index + 1}: ` : "";
  throw invalid(
    field === undefined ? undefined : String(field),
    which + (issue?.message ?? "The request is not valid."),
  );
}

/** The slowest that a body may arrive. A caller that stalls or trickles would otherwise hold its place for minutes. */
export const slowestBody = { bytes: 64 * 1024, everyMs: 15_000 };

function cutShort(): never {
  throw invalid(undefined, "The request ended before its body did.");
}

/** Hands the body to `take` piece by piece, and stops as soon as the limit is passed, whatever the request claimed. */
export async function readBody(
  http: Context,
  maxBytes: number,
  tooLarge: string,
  take: (chunk: Uint8Array) => unknown,
): Promise<void> {
  const declared = Number(http.req.header("content-length"));
  if (declared > maxBytes) throw new Refusal(413, "too_large", tooLarge);
  let isTooSlow = false;
  let giveUp: (refusal: Refusal) => void;
  const timer = setTimeout(() => {
    isTooSlow = true;
    http.header("connection", "close");
    giveUp(new Refusal(408, "too_slow", "The request's body arrived too slowly. Check the connection and try again."));
  }, slowestBody.everyMs);

  async function read(): Promise<unknown> {
    // Node's parser holds a body to its declared length, and this path skips the cost of a web stream.
    if (declared <= slowestBody.bytes && http.env?.incoming) {
      const whole = await http.req.arrayBuffer().catch(cutShort);
      return isTooSlow || take(new Uint8Array(whole));
    }
    // Node 20's web stream would take in the whole body, however slowly `take` works.
    const body: AsyncIterable<Uint8Array> | null = http.env?.incoming ?? http.req.raw.body;
    const chunks = body?.[Symbol.asyncIterator]();
    for (let size = 0; ; ) {
      const chunk: Uint8Array | undefined = (await chunks?.next().catch(cutShort))?.value;
      if (!chunk || isTooSlow) return;
      if ((size % slowestBody.bytes) + chunk.length >= slowestBody.bytes) timer.refresh();
      size += chunk.length;
      if (size > maxBytes) throw new Refusal(413, "too_large", tooLarge);
      await take(chunk);
    }
  }

  await new Promise((resolve, reject) => {
    giveUp = reject;
    read().then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

export async function readBytes(http: Context, maxBytes: number, tooLarge: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  await readBody(http, maxBytes, tooLarge, (chunk) => chunks.push(chunk));
  return Buffer.concat(chunks);
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** `JSON.parse` reads any depth, but writing such a value out again overflows the stack. */
const MAX_DEPTH = 32;

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

/** No body at all reads as an empty object, so a call whose fields are all optional needs none. */
export async function readJson(http: Context, { isPoolBody }: Pick<Endpoint, "isPoolBody"> = {}): Promise<object> {
  const tooLarge = `The request is too large: JSON bodies can be at most 64 kB${isPoolBody ? ", and a pool's 512 kB" : ""}.`;
  const bytes = await readBytes(http, isPoolBody ? limits.poolBodyBytes : limits.jsonBodyBytes, tooLarge);
  const json = parseObject(bytes);
  if (bytes.length > limits.jsonBodyBytes && !isPoolBody?.(json)) throw new Refusal(413, "too_large", tooLarge);
  return json;
}

function parseObject(bytes: Buffer): object {
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(bytes).trim() || "{}");
  } catch {
    throw new Refusal(400, "invalid_json", "The request body is not valid JSON in UTF-8.");
  }
  if (isDeeperThan(MAX_DEPTH, json)) {
    throw new Refusal(400, "invalid_json", `The request body can be nested at most ${MAX_DEPTH} levels deep.`);
  }
  if (typeof json === "object" && json !== null && !Array.isArray(json)) return json;
  throw new Refusal(400, "invalid_json", "The request body must be a JSON object.");
}

/** `?category=` means no category. */
export const readQuery = (http: Context): Record<string, string> =>
  Object.fromEntries(Object.entries(http.req.query()).filter(([, value]) => value !== ""));

/** No id, code or name of ours holds other characters, so these never reach the database. */
export function readParams(http: Context): Record<string, string> {
  const params: Record<string, string> = http.req.param();
  if (Object.values(params).every((value) => /^[\w.:-]{1,128}$/.test(value))) return params;
  throw notFound("Nothing has that id.");
}

export function readIdempotencyKey(http: Context): string | undefined {
  const key = http.req.header("idempotency-key");
  if (!key || key.length <= limits.idempotencyKeyLength) return key || undefined;
  throw invalid("Idempotency-Key", `Idempotency-Key can be at most ${limits.idempotencyKeyLength} characters.`);
}
