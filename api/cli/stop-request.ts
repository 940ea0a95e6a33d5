/** Resolves on a signal to stop. A second one ends the process at once, unless it is npm repeating the first. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      process.on(signal, () => {
        firstAt ??= Date.now();
        if (Date.now() - firstAt > 1000) process.exit(1);
        resolve();
      });
    }
    // npm does not always pass a signal on, and an orphan would keep the database locked.
    if (process.env.npm_command) {
      const parent = process.ppid;
      setInterval(() => {
        try {
          process.kill(parent, 0);
          if (process.ppid !== parent) resolve();
        } catch {
          resolve();
        }
      }, 500).unref();
    }
  });
}
