import { afterAll, beforeAll, vi } from "vitest";

/** A release's passwords were hashed at the full cost, so a quick run's cheap hashing would never match them. */
export function fullCostHashesForFile() {
  beforeAll(() => void vi.stubEnv("FULL_COST_HASHES", "1"));
  afterAll(() => void vi.unstubAllEnvs());
}
