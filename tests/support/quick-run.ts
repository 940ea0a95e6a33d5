/**
 * `npm test` sets QUICK_TESTS, and then leaves out what only repeats another test or makes one slow to start.
 * `npm run test:full`, the benchmarks and the soak do not.
 */
export const isQuickRun = process.env.QUICK_TESTS === "1";

/**
 * For Node.js, when it runs the tests or the built product. Optimising PGlite's WebAssembly takes seconds of CPU,
 * which a process that lives for one test never earns back.
 */
export const nodeFlags = isQuickRun
  ? ["--liftoff-only", `--import=${new URL("cheap-password-hashes.js", import.meta.url)}`]
  : [];

/** Contrast differs between the themes. A quick run checks pages in the dark one, and stories in the light one. */
export const pageThemes = isQuickRun ? (["dark"] as const) : (["dark", "light"] as const);
export const storyThemes = isQuickRun ? (["light"] as const) : (["light", "dark"] as const);
