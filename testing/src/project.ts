import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export type Files = Record<string, string | Uint8Array>;

/** A folder with these files, removed when the test ends. Its name has a space, as many real ones do. */
export function scratchFolder(files: Files = {}): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "neurospec test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Runs git, whatever the user's own settings are. */
export function git(folder: string, ...args: string[]): string {
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false", "core.autocrlf=false"];
  const options = [...settings, "init.defaultBranch=main"].flatMap((setting) => ["-c", setting]);
  return execFileSync("git", [...options, ...args], { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** A scratch git repository with these files committed. */
export function scratchRepository(files: Files): string {
  const folder = scratchFolder(files);
  git(folder, "init");
  git(folder, "add", "--all");
  git(folder, "commit", "--allow-empty", "--message", "Start");
  return folder;
}
