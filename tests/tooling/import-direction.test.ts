import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";

const apiOrder =
  "contract platform ledger accounts friends bets wallet notifications chat personal-data pages cli".split(" ");

type Case = [folder: string, statement: string, allowed: boolean];
const value = (source) => `export { thing } from "${source}";`;
const type = (source) => `import type { Thing } from "${source}";\nexport type Other = Thing;`;
const imported = (source) => `import { thing } from "${source}";\nthing();`;

const cases: Case[] = [
  ...apiOrder.flatMap((folder, place) =>
    apiOrder
      .filter((other) => other !== folder)
      .map((other): Case => [`api/${folder}`, value(`../${other}/thing.ts`), apiOrder.indexOf(other) < place]),
  ),
  ["api/ledger/deep", imported("../../bets/deep/thing.ts"), false],
  ["api/ledger", type("../bets/thing.ts"), false],
  ["api/bets", imported("../../widgets/ui/thing.ts"), false],
  ["api/bets", imported("../../tests/support/thing.ts"), false],
  ["api/pages", imported("../../widgets/wallet/wallet-view.tsx"), true],
  ["api/pages", imported("../../shell/thing.ts"), false],
  ["api/pages", imported("../../bot/core/thing.ts"), false],
  ["api/cli", imported("../../bot/core/thing.ts"), true],
  ["bot/core", imported("../../api/contract/client.ts"), true],
  ["bot/core", imported("../../api/bets/thing.ts"), false],
  ["bot/core", imported("../../widgets/ui/thing.ts"), false],
  ["widgets/ui", imported("../../api/contract/money.ts"), true],
  ["widgets/ui", imported("../../api/ledger/thing.ts"), false],
  ["widgets/ui", imported("../../shell/thing.ts"), false],
  ["widgets/ui", imported("zod"), false],
  ["widgets/ui", imported("../../api/contract/schemas/bets.ts"), false],
  ["widgets/ui", type("../../api/contract/schemas/bets.ts"), true],
  ["shell", imported("../widgets/ui/thing.ts"), true],
  ["shell", imported("../api/platform/thing.ts"), false],
  ["shell", value("../api/contract/endpoints.ts"), false],
  ["shell", imported("../widgets/wallet/wallet.tsx"), false],
  ["shell", type("../widgets/wallet/wallet.tsx"), true],
  ["api/contract", imported("./schemas/bets.ts"), false],
  ["api/contract/schemas", imported("zod"), true],
];

let report = "";

beforeAll(() => {
  const root = resolve(import.meta.dirname, "../..");
  const project = mkdtempSync(join(tmpdir(), "potluck-lint-"));
  for (const path of ["biome.json", ".gitignore", "scripts/lint"]) {
    cpSync(join(root, path), join(project, path), { recursive: true });
  }
  const files = cases.map(([folder, statement], index) => [`${folder}/case-${index}.ts`, statement]);
  for (const [path, text] of [...files, ["api/ledger/exempt.test.ts", imported("../bets/thing.ts")]]) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  const biome = join(root, "node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "lint", "--reporter=github", "--max-diagnostics=none"];
  report = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" }).stdout;
  rmSync(project, { recursive: true });
});

function isRefused(file) {
  return report.split("\n").some((line) => /^::error .*(noRestrictedImports|plugin)/.test(line) && line.includes(file));
}

test("the linter refuses each import against the direction, and no other", () => {
  const judged = cases.map(([folder, statement], index) => [folder, statement, !isRefused(`case-${index}.ts`)]);
  expect(judged).toEqual(cases);
});

test("a test may import from any folder", () => {
  expect(report).toContain("noRestrictedImports");
  expect(isRefused("exempt.test.ts")).toBe(false);
});
