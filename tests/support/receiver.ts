import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Received {
  path: string;
  headers: Record<string, string>;
  body: string;
}

export interface Receiver {
  origin: string;
  received: Received[];
  connections: number;
  /** How to answer at a path. Any other gets 204. */
  answers: Map<string, (response: ServerResponse) => void>;
  close(): void;
}

/** A server on loopback that keeps what is posted to it. */
export async function startReceiver(): Promise<Receiver> {
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    // The sender was killed half-way.
    if (body === undefined) return;
    const path = request.url ?? "";
    receiver.received.push({ path, headers: request.headers as Received["headers"], body });
    const answer = receiver.answers.get(path);
    if (answer) answer(response);
    else response.writeHead(204).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.on("connection", () => receiver.connections++);
  const receiver: Receiver = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received: [],
    connections: 0,
    answers: new Map(),
    close: () => server.close().closeAllConnections(),
  };
  return receiver;
}
