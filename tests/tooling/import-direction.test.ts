import { resolve } from "node:path";
import { expect, test } from "vitest";
import { findImportProblems, readSources } from "../../scripts/lint/imports.ts";

const apiOrder =
  "contract platform ledger accounts friends bets wallet notifications standings chat personal-data pages cli".split(
    " ",
  );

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
  ["api/cli", imported("../app.ts"), true],
  ["api/pages", imported("../app.ts"), false],
  ["api/cli", imported("../../widgets/ui/thing.ts"), false],
  ["api/ledger", 'await import("../bets/thing.ts");', false],
  ["api/ledger", 'export * from "../bets/thing.ts";', false],
  ["api/ledger", 'type Other = import("../bets/thing.ts").Thing;', false],
  ["widgets/ui", 'import { type Thing } from "../../api/contract/schemas/bets.ts";', false],
  ...["bet-card", "create-form", "friends", "wallet", "embed", "remote"].flatMap((widget): Case[] => [
    ["shell", imported(`../widgets/${widget}/thing.ts`), false],
    ["shell", type(`../widgets/${widget}/thing.ts`), false],
  ]),
  ["shell", imported("../widgets/bet-parts/thing.ts"), true],
];

test("the linter refuses each import against the direction, and no other", () => {
  const judged = cases.map(([folder, statement]) => {
    const problems = findImportProblems({ [`${folder}/case.ts`]: statement });
    return [folder, statement, problems.length === 0];
  });
  expect(judged).toEqual(cases);
});

test("a test may import from any folder", () => {
  const statement = imported("../bets/thing.ts");
  expect(findImportProblems({ "api/ledger/source.ts": statement, "api/ledger/exempt.test.ts": statement })).toEqual([
    "api/ledger/source.ts imports api/bets/thing.ts. api/ledger may import api/contract, api/platform.",
  ]);
});

test("the app may import every folder of the API but the command line's", () => {
  expect(findImportProblems({ "api/app.ts": imported("./pages/thing.ts") })).toEqual([]);
  expect(findImportProblems({ "api/app.ts": imported("./cli/thing.ts") })).toHaveLength(1);
});

test("a new folder of the API must be given its place in the order", () => {
  expect(findImportProblems({ "api/unlisted/thing.ts": imported("../platform/thing.ts") })).toEqual([
    expect.stringContaining("Give api/unlisted its place"),
  ]);
});

test("files may not import in a circle, even for types alone", () => {
  const chain = { "bot/a.ts": imported("./b.ts") + imported("./c.ts"), "bot/b.ts": imported("./c.ts") };
  expect(findImportProblems(chain)).toEqual([]);
  expect(findImportProblems({ ...chain, "bot/c.ts": type("./a.ts") })).toEqual([
    "These files import in a circle: bot/a.ts → bot/b.ts → bot/c.ts → bot/a.ts",
  ]);
});

test("two folders may not import each other, even through different files", () => {
  const oneWay = { "widgets/data/a.ts": imported("../ui/b.ts") };
  expect(findImportProblems(oneWay)).toEqual([]);
  expect(findImportProblems({ ...oneWay, "widgets/ui/c.ts": type("../data/d.ts") })).toEqual([
    expect.stringContaining("widgets/data and widgets/ui import each other"),
  ]);
});

test("the linter reads the source of every part of the project", () => {
  const paths = Object.keys(readSources(resolve(import.meta.dirname, "../..")));
  expect(new Set(paths.map((path) => path.split("/")[0]))).toEqual(
    new Set(["api", "bot", "scripts", "shell", "widgets"]),
  );
  expect(paths).toEqual(expect.arrayContaining(["api/cli/main.ts", "widgets/wallet/wallet.tsx"]));
});
