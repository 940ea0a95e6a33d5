import { once } from "node:events";
import { createServer, type Server } from "node:net";

// A port stays unused while its server starts or restarts, and a test that runs alongside must not take it then.
// So each process has a block of its own, below the ports that the system hands out.
const BLOCK_SIZE = 20;
const PORTS = { first: 11_000, last: 31_000 };
let block: Promise<number> | undefined;
let taken = 0;

async function listenOn(port: number): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).listen(port, "127.0.0.1");
  return once(server, "listening").then(
    () => server,
    () => undefined,
  );
}

/** A block belongs to the process that listens on the port before it, until that process ends. */
async function claimBlock(): Promise<number> {
  for (let port = PORTS.first; port < PORTS.last; port += BLOCK_SIZE + 1) {
    if ((await listenOn(port))?.unref()) return port + 1;
  }
  throw new Error(`No block of ports from ${PORTS.first} to ${PORTS.last} is free.`);
}

export async function freePort(): Promise<number> {
  block ??= claimBlock();
  const first = await block;
  for (let tried = 0; tried < BLOCK_SIZE; tried += 1) {
    const port = first + (taken++ % BLOCK_SIZE);
    const server = await listenOn(port);
    if (!server) continue;
    await once(server.close(), "close");
    return port;
  }
  throw new Error(`Ports ${first} to ${first + BLOCK_SIZE - 1} are all in use.`);
}
