import { relative } from "node:path";
import type { JSONReport, JSONReportSuite } from "@playwright/test/reporter";
import type { JsonTestResults } from "vitest/node";

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
  /** Each failure's file and name, and the start of its error. */
  failures: string[];
}

const ERROR_LINES = 6;

const failure = (file: string, name: string, error = ""): string =>
  [`${file} › ${name}`, ...error.split("\n", ERROR_LINES)].join("\n  ");

export function readVitestReport(report: JsonTestResults): Tally {
  const failures = report.testResults.flatMap(({ name, message, assertionResults }) => {
    const file = relative(".", name);
    const inTests = assertionResults
      .filter(({ status }) => status === "failed")
      .map(({ fullName, failureMessages }) => failure(file, fullName, failureMessages?.[0]));
    return message ? [failure(file, "outside its tests", message), ...inTests] : inTests;
  });
  return { passed: report.numPassedTests, failed: report.numFailedTests, skipped: report.numPendingTests, failures };
}

function failuresIn({ specs, suites = [] }: JSONReportSuite): string[] {
  const own = specs
    .filter(({ ok }) => !ok)
    .map(({ file, title, tests }) => failure(file, title, tests[0]?.results[0]?.error?.message));
  return [...own, ...suites.flatMap(failuresIn)];
}

export function readPlaywrightReport({ stats, suites }: JSONReport): Tally {
  const failed = stats.unexpected + stats.flaky;
  return { passed: stats.expected, failed, skipped: stats.skipped, failures: suites.flatMap(failuresIn) };
}
