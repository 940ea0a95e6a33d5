import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseSync, Visitor } from "vite";

/** Each of these may import those before it, and none after it. */
const API_ORDER = [
  "api/contract",
  "api/platform",
  "api/ledger",
  "api/accounts",
  "api/friends",
  "api/groups",
  "api/bets",
  "api/webhooks",
  "api/wallet",
  "api/notifications",
  "api/standings",
  "api/chat",
  "api/host",
  "api/personal-data",
  "api/signup",
  "api/pages",
  "api/app.ts",
  "api/cli",
];

/** The only imports between the API, the widgets, the shell and the bots. */
const ALSO_ALLOWED: Record<string, string[]> = {
  widgets: ["api/contract"],
  shell: ["api/contract", "widgets"],
  bot: ["api/contract"],
  "api/pages": ["widgets"],
  "api/cli": ["bot"],
};

/** The shell loads these at run time, or never. It may import the other folders of widgets/, which are shared. */
const WIDGET_INTERNALS = /^widgets\/(?:bet-card|create-form|friends|group|wallet|embed|remote)\//;
const WIDGET_ENTRY = /^widgets\/([^/]+)\/\1\.tsx$/;
const BROWSER_CODE = /^(?:shell\/|widgets\/|api\/contract\/(?!endpoints\.ts)[^/]+$)/;
const LOADS_ZOD = /^(?:zod(?:\/|$)|api\/contract\/(?:schemas\/|endpoints[/.]))/;

interface Import {
  from: string;
  /** A path from the project's root, or the name of a package. */
  to: string;
  isPackage: boolean;
  isTypeOnly: boolean;
}

/** The text of each source file, by its path from the project's root. */
export type Sources = Record<string, string>;

export function readSources(root: string): Sources {
  const paths = ["api", "bot", "scripts", "shell", "widgets"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(?:tsx?|js)$/.test(name))
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
  );
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(root, path), "utf8")]));
}

function importsOf(from: string, text: string): Import[] {
  const imports: Import[] = [];
  function add(source: string, isTypeOnly: boolean): void {
    const isPackage = !source.startsWith(".");
    const to = isPackage ? source : posix.join(posix.dirname(from), source.replace(/\?.*/, ""));
    imports.push({ from, to, isPackage, isTypeOnly });
  }
  new Visitor({
    ImportDeclaration: ({ source, importKind }) => add(source.value, importKind === "type"),
    ExportAllDeclaration: ({ source, exportKind }) => add(source.value, exportKind === "type"),
    ExportNamedDeclaration: ({ source, exportKind }) => source && add(source.value, exportKind === "type"),
    ImportExpression: ({ source }) => source.type === "Literal" && add(String(source.value), false),
    TSImportType: ({ source }) => add(source.value, true),
  }).visit(parseSync(from, text).program);
  return imports;
}

/** The name under which the two lists above know a file: `api/bets` or `shell`, for example. */
const partOf = (path: string): string => path.split("/", path.startsWith("api/") ? 2 : 1).join("/");

function whyRefused({ from, to, isPackage, isTypeOnly }: Import): string | undefined {
  const isStory = from.includes(".stories.");
  if (BROWSER_CODE.test(from) && LOADS_ZOD.test(to) && !isTypeOnly && !isStory) {
    return "This would put zod in the browser. Use `import type`.";
  }
  const [part, target] = [partOf(from), partOf(to)];
  if (isPackage || part === target || part === "scripts" || (isStory && target === ".storybook")) return undefined;
  if (part === "shell" && WIDGET_INTERNALS.test(to) && !(isTypeOnly && WIDGET_ENTRY.test(to))) {
    return "The shell loads widgets at run time (shell/federation). Code that both need belongs in a shared folder.";
  }
  const unlisted = [part, target].find((name) => name.startsWith("api/") && !API_ORDER.includes(name));
  if (unlisted) return `Give ${unlisted} its place in API_ORDER, in scripts/lint/imports.ts.`;
  const allowed = [...API_ORDER.slice(0, Math.max(0, API_ORDER.indexOf(part))), ...(ALSO_ALLOWED[part] ?? [])];
  return allowed.includes(target) ? undefined : `${part} may import ${allowed.join(", ") || "no other folder"}.`;
}

/** Follows the imports depth first. An import of a file that is still being followed closes a circle. */
function fileCircles(imports: Import[]): string[] {
  const targets = new Map<string, Set<string>>();
  for (const { from, to } of imports) targets.set(from, (targets.get(from) ?? new Set()).add(to));
  const circles: string[] = [];
  const visited = new Set<string>();
  function follow(file: string, trail: string[]): void {
    if (trail.includes(file)) {
      circles.push(`These files import in a circle: ${[...trail.slice(trail.indexOf(file)), file].join(" → ")}`);
    }
    if (visited.has(file)) return;
    visited.add(file);
    for (const target of targets.get(file) ?? []) follow(target, [...trail, file]);
  }
  for (const file of targets.keys()) follow(file, []);
  return circles;
}

/** The folders directly inside bot/, shell/ and widgets/ have no set order, but each pair imports one way only. */
function mutualFolders(imports: Import[]): string[] {
  const folderOf = (path: string): string | undefined => /^(?:bot|shell|widgets)\/[^/]+(?=\/)/.exec(path)?.[0];
  const examples = new Map<string, string>();
  const pairs: string[] = [];
  for (const { from, to } of imports) {
    const [one, other] = [folderOf(from), folderOf(to)];
    if (!one || !other || one === other || examples.has(`${one} ${other}`)) continue;
    examples.set(`${one} ${other}`, `${from} → ${to}`);
    const back = examples.get(`${other} ${one}`);
    if (back) pairs.push(`${other} and ${one} import each other: ${back}, and ${from} → ${to}`);
  }
  return pairs;
}

/** A sentence for each broken rule. Imports of types count like any other, and a test may import anything. */
export function findImportProblems(sources: Sources): string[] {
  const imports = Object.entries(sources).flatMap(([path, text]) =>
    path.includes(".test.") ? [] : importsOf(path, text),
  );
  const refusals = imports.flatMap((each) => {
    const reason = whyRefused(each);
    return reason ? `${each.from} imports ${each.to}. ${reason}` : [];
  });
  return [...refusals, ...mutualFolders(imports), ...fileCircles(imports)];
}
