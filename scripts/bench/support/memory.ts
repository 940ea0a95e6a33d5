import { readFileSync } from "node:fs";

/** The most that a process has had resident. Linux only. */
export function peakMegabytes(pid: number | undefined): number {
  const peakKb = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  return (peakKb * 1024) / 1e6;
}

/** What a process and all of its descendants have resident. Pages that they share are counted for each. */
export function familyMegabytes(pid: number | undefined): number {
  try {
    const residentKb = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return children.reduce((total, child) => total + familyMegabytes(Number(child)), (residentKb * 1024) / 1e6);
  } catch {
    // The process has just ended.
    return 0;
  }
}

/** The most that these processes' families reach together during `work`, looking every few milliseconds. */
export async function familyPeakDuring(pids: (number | undefined)[], work: () => Promise<unknown>): Promise<number> {
  const total = (): number => pids.reduce((sum: number, pid) => sum + familyMegabytes(pid), 0);
  let [peak, previous] = [0, total()];
  const watch = setInterval(() => {
    // For an instant, a new child is a copy of its parent. Taking the lower of two readings leaves that out.
    const current = total();
    peak = Math.max(peak, Math.min(previous, current));
    previous = current;
  }, 4);
  await work().finally(() => clearInterval(watch));
  return Math.max(peak, previous);
}
