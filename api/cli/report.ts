/** What a command prints, and whether it found all well. It is plain data, so that a running server can send it. */
export interface Report {
  ok: boolean;
  lines: string[];
}

export async function printReport(report: Promise<Report>): Promise<boolean> {
  const { ok, lines } = await report;
  console.log(lines.join("\n"));
  return ok;
}
