import { once } from "node:events";
import { createServer } from "node:net";

// A port stays unused while its server starts or restarts, and a test that runs alongside must not take it then.
// So each process has a block of its own, below the ports that the system hands out.
const BLOCK_SIZE = 20;
const FIRST_PORT = 11_000 + (process.pid % 1000) * BLOCK_SIZE;
let taken = 0;

export async function freePort(): Promise<number> {
  for (let tried = 0; tried < BLOCK_SIZE; tried += 1) {
    const port = FIRST_PORT + (taken++ % BLOCK_SIZE);
    const server = createServer().listen(port, "127.0.0.1");
    const isFree = await once(server, "listening").catch(() => false);
    if (!isFree) continue;
    await once(server.close(), "close");
    return port;
  }
  throw new Error(`Ports ${FIRST_PORT} to ${FIRST_PORT + BLOCK_SIZE - 1} are all in use.`);
}
