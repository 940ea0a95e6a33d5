import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { widgetNames } from "../../api/contract/shell-routes.ts";

const root = resolve(import.meta.dirname, "../..");

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "potluck-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function expectToCompile(folder) {
  const { status, stdout } = spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", folder]);
  expect({ status, errors: `${stdout}` }).toEqual({ status: 0, errors: "" });
}

test("the example host compiles with only React's types and the package's declarations", () => {
  const folder = newFolder();
  for (const path of ["src", "tsconfig.json"]) {
    cpSync(join(root, "examples/federation-host", path), join(folder, path), { recursive: true });
  }
  cpSync(join(root, "package.json"), join(folder, "node_modules/potluck/package.json"));
  cpSync(join(root, "widgets/remote/types"), join(folder, "node_modules/potluck/dist/remote"), { recursive: true });
  mkdirSync(join(folder, "node_modules/@types"));
  for (const name of ["@types/react", "@types/react-dom"]) {
    symlinkSync(join(root, "node_modules", name), join(folder, "node_modules", name), "junction");
  }
  expectToCompile(folder);
});

test("each declared widget has the exposed one's props, and each of its own props is one that the real widget takes", () => {
  const folder = newFolder();
  const source = (path) => JSON.stringify(join(root, "widgets", path));
  const checks = widgetNames.map(
    (name, n) => `
      type Declared${n} = PropsOf<typeof import("potluck-remote/${name}")>;
      type Real${n} = PropsOf<typeof import(${source(`${name}/${name}.tsx`)})>;
      type Exposed${n} = PropsOf<typeof import(${source(`remote/${name}.tsx`)})>;
      type Checks${n} = [
        Fits<Required<Declared${n}>, Required<Exposed${n}>>,
        Fits<Required<Exposed${n}>, Required<Declared${n}>>,
        Fits<Declared${n}, Real${n}>,
        Fits<keyof Declared${n}, keyof Real${n} | keyof CommonProps>,
      ];`,
  );
  const preamble = `
    import type { CommonProps } from ${source("remote/types/props.d.ts")};
    type PropsOf<Module extends { default: (props: never) => unknown }> = Parameters<Module["default"]>[0];
    type Fits<Given extends Wanted, Wanted> = Given;`;
  writeFileSync(join(folder, "check.ts"), [preamble, ...checks].join("\n"));
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  const config = { extends: join(root, "tsconfig.json"), include: [], files: ["check.ts"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  expectToCompile(folder);
});
