import { betChecks } from "../bets/audit.ts";
import { formatCents } from "../contract/money.ts";
import { type AuditResult, ledgerChecks, runCheck } from "../ledger/audit.ts";
import { type Db, inSnapshot } from "../platform/database/database.ts";
import type { Report } from "./report.ts";

function describe({ title, checked, differing, examples }: AuditResult): string[] {
  return [
    `${differing === 0 ? "ok   " : "WRONG"} ${title} (${checked} checked${differing === 0 ? "" : `, ${differing} differ`})`,
    ...examples.map(
      (row) => `      ${row.subject}: expected ${formatCents(row.expected)}, found ${formatCents(row.found)}`,
    ),
  ];
}

export async function auditSnapshot(snapshot: Db): Promise<Report> {
  const results: AuditResult[] = [];
  for (const check of [...ledgerChecks, ...betChecks]) results.push(await runCheck(snapshot, check));
  const ok = results.every((result) => result.differing === 0);
  return {
    ok,
    lines: [...results.flatMap(describe), ok ? "Every cent is accounted for." : "The books do not add up."],
  };
}

/** Reads one snapshot, so it is exact even while people play. */
export const audit = (db: Db): Promise<Report> => inSnapshot(db, auditSnapshot);
