import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";

/**
 * What opens a web page: a program as in the `BROWSER` variable, `"none"`, or a function that gets the URL.
 * Default: the system's browser.
 */
export type Browser = string | ((url: string) => unknown);

/** A launcher that cannot open anything says so at once, while a browser may run for days. */
const LAUNCH_WATCH_MS = 2000;

/** Gives `false` when `browser` is `none`, and throws when the browser cannot be started. */
export async function openBrowser(url: string, browser: Browser | undefined): Promise<boolean> {
  if (typeof browser === "function") await browser(url);
  else if (browser?.trim().toLowerCase() === "none") return false;
  else await watchLaunch(browser?.trim() ? await startProgram(browser, url) : await startSystemBrowser(url));
  return true;
}

async function startSystemBrowser(url: string): Promise<ChildProcess> {
  const { default: open } = await import("open");
  return open(url);
}

// No shell is involved. The browser is the human's, so it is detached and outlives us.
async function startProgram(commandLine: string, url: string): Promise<ChildProcess> {
  const [program = commandLine, ...given] = existsSync(commandLine) ? [] : splitWords(commandLine);
  const args = given.some((word) => word.includes("%s"))
    ? given.map((word) => word.replace("%s", url))
    : [...given, url];
  const child = spawn(program, args, { detached: true, stdio: "ignore" });
  child.unref();
  await once(child, "spawn");
  return child;
}

function splitWords(commandLine: string): string[] {
  const words = commandLine.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

async function watchLaunch(child: ChildProcess): Promise<void> {
  if (child.exitCode === null) {
    await once(child, "exit", { signal: AbortSignal.timeout(LAUNCH_WATCH_MS) }).catch(() => undefined);
  }
  if (child.exitCode) throw new Error(`${child.spawnfile} ended with status ${child.exitCode}`);
}
