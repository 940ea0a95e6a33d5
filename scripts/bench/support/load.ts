import { once } from "node:events";
import { connect } from "node:net";

export const CLIENTS = 10;

export interface LoadRequest {
  path: string;
  /** Makes it a POST of JSON. */
  body?: object;
  token?: string;
  headers?: Record<string, string>;
}

/** Resolves to the answer's body, and rejects unless its status is 2xx. */
export type SendRequest = (request: LoadRequest) => Promise<Buffer>;

function formatRequest({ path, body, token, headers }: LoadRequest, host: string): string {
  const json = body ? JSON.stringify(body) : "";
  let head = `${body ? "POST" : "GET"} ${path} HTTP/1.1\r\nHost: ${host}\r\n`;
  if (token) head += `Authorization: Bearer ${token}\r\n`;
  if (body) head += `Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(json)}\r\n`;
  for (const name in headers) head += `${name}: ${headers[name]}\r\n`;
  return `${head}\r\n${json}`;
}

/** The load shares its cores with the server, and Node's HTTP client costs more than a fast route does. */
async function openConnection(origin: string): Promise<{ sendRequest: SendRequest; close(): void }> {
  const { host, hostname, port } = new URL(origin);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  await once(socket, "connect");
  let waiting: { resolve(body: Buffer): void; reject(error: Error): void } | undefined;
  let received: Buffer | undefined;

  socket.on("error", (error) => waiting?.reject(error));
  socket.on("close", () => waiting?.reject(new Error("The server closed the connection.")));
  socket.on("data", (chunk) => {
    received = received ? Buffer.concat([received, chunk]) : chunk;
    const headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0) return;
    const head = received.toString("latin1", 0, headEnd);
    const length = Number(/\r\ncontent-length: (\d+)/i.exec(head)?.[1]);
    const body = received.subarray(headEnd + 4);
    if (body.length < length) return;
    received = undefined;
    if (head[9] === "2" && length >= 0) waiting?.resolve(body);
    else waiting?.reject(new Error(`Expected a success with a length, and got:\n${head}\n\n${body}`));
  });

  const sendRequest: SendRequest = (request) =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
      socket.write(formatRequest(request, host));
    });
  return { sendRequest, close: () => socket.destroy() };
}

export interface Load {
  perSecond: number;
  /** How long each step took. */
  timesMs: number[];
}

/** Each client repeats `step` on its own connection, until the time is up or a step returns `false`. */
export async function runLoad(
  origin: string,
  seconds: number,
  step: (sendRequest: SendRequest) => Promise<unknown>,
): Promise<Load> {
  const connections = await Promise.all(Array.from({ length: CLIENTS }, () => openConnection(origin)));
  const timesMs: number[] = [];
  const start = performance.now();
  try {
    await Promise.all(
      connections.map(async ({ sendRequest }) => {
        for (let began = start; began < start + seconds * 1000; began = performance.now()) {
          if ((await step(sendRequest)) === false) return;
          timesMs.push(performance.now() - began);
        }
      }),
    );
    return { perSecond: (1000 * timesMs.length) / (performance.now() - start), timesMs };
  } finally {
    for (const { close } of connections) close();
  }
}
