import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";
import { isQuickRun } from "./quick-run.ts";

const commands = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

function onPath(command: string): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command));
}

function usualPlaces(): string[] {
  const windowsRoots = [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA];
  return [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/opt/google/chrome/chrome",
    ...windowsRoots.flatMap((root) => (root ? [join(root, "Google", "Chrome", "Application", "chrome.exe")] : [])),
  ];
}

/** The path of a Chromium or Chrome on this machine, if it has one. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
    return chosen;
  }
  return [...commands.flatMap(onPath), ...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

/** A quick run prefers Chromium's headless shell: the same engine with no window around it, at half the CPU. */
export function findLightestChromium(): string | undefined {
  const shells = isQuickRun && !process.env.CHROMIUM_PATH ? ["chromium-headless-shell", "chrome-headless-shell"] : [];
  return shells.flatMap(onPath).find((path) => existsSync(path)) ?? findChromium();
}
