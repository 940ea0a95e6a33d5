import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const COLLECT_EVERY_BYTES = 2 ** 20;

let collect: NodeJS.GCFunction | undefined;
let uncollectedBytes = 0;

/**
 * Call it with the size of each buffer that has served its purpose. V8 lets some 40 MB of them pile up before it
 * collects any, and the C library then keeps that memory for good. Collecting only young objects takes a millisecond.
 */
export function collectBuffers(bytes: number): void {
  uncollectedBytes += bytes;
  if (uncollectedBytes < COLLECT_EVERY_BYTES) return;
  uncollectedBytes = 0;
  if (!collect) {
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc");
  }
  collect?.({ type: "minor" });
}
