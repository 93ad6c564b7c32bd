// What git knows about ignoring and the files in a folder do not show: which files are tracked, and where the exclude
// file and the user's global ignore file are. Git is asked again only when its index or its settings have changed.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { listFolder, realPath } from "@neurospec/base/paths";
import { findGitRoot } from "@neurospec/base/project-root";
import { folderOf, foldersUpFrom } from "./names.js";
import { refreshAll, Stamp } from "./stamp.js";

const TIMEOUT_MS = 20_000;

export class GitRepository {
  /** The top of the working tree. */
  readonly top: string;
  /** The exclude file and the global ignore file, the stronger first. They need not exist. */
  ruleFiles: string[] = [];
  readonly #folder: string;
  readonly #userFolder: string;
  readonly #common: string;
  readonly #index: Stamp;
  readonly #settings: Stamp[];
  #ruleStamps: Stamp[] = [];
  #listing = "";
  #tracked: Set<string> | undefined;

  /** `folder` is the part of the working tree that is scanned, and `config` the user's XDG config folder. */
  constructor(top: string, folder: string, config: string = join(homedir(), ".config")) {
    this.top = top;
    this.#folder = folder;
    this.#userFolder = join(config, "git");
    const { own, common } = gitFoldersOf(top);
    this.#common = common;
    this.#index = new Stamp(join(own, "index"));
    const settings = [join(this.#common, "config"), join(homedir(), ".gitconfig"), join(this.#userFolder, "config")];
    this.#settings = settings.map(stampBehindLinks);
  }

  /** Looks at the disk again, and says whether the rules or the tracked files may have changed. */
  async refresh(now: number): Promise<boolean> {
    const [listing, chosen] = await Promise.all([
      this.#index.refresh(now) ? this.#git("ls-files", "-z") : this.#listing,
      refreshAll(this.#settings, now) ? this.#git("config", "--path", "core.excludesFile") : undefined,
    ]);
    if (chosen !== undefined) {
      const global = resolve(this.top, chosen.trim() || join(this.#userFolder, "ignore"));
      this.ruleFiles = [join(this.#common, "info/exclude"), global];
      this.#ruleStamps = this.ruleFiles.map(stampBehindLinks);
    }
    // Many commands rewrite the index and leave its list of files as it was.
    const relisted = listing !== this.#listing;
    if (relisted) [this.#listing, this.#tracked] = [listing, undefined];
    return refreshAll(this.#ruleStamps, now) || relisted;
  }

  /** Whether git tracks this file, or a file in this folder. The path is relative to the scanned folder. */
  tracks(path: string): boolean {
    if (!this.#tracked) {
      const files = this.#listing.split("\0");
      const folders = new Set(files.map(folderOf));
      this.#tracked = new Set([...files, ...[...folders].flatMap(foldersUpFrom)]);
    }
    return this.#tracked.has(path);
  }

  /** Gives nothing where git is missing or refuses the repository. The ignore files then decide alone. */
  #git(...args: string[]): Promise<string> {
    // Nothing of the project may run: neither the monitor that its config names, nor, on Windows, a git.exe in it.
    const words = ["-C", this.#folder, "-c", "core.fsmonitor=", ...args];
    const options = { cwd: dirname(process.execPath), timeout: TIMEOUT_MS, maxBuffer: 1 << 28, windowsHide: true };
    return new Promise((done) => execFile("git", words, options, (error, stdout) => done(error ? "" : stdout)));
  }
}

/** The real paths that a folder has, or would have, in the other worktrees of its repository. */
export function inOtherWorktrees(folder: string): string[] {
  const top = findGitRoot(folder);
  if (top === undefined) return [];
  const { common } = gitFoldersOf(top);
  const linked = listFolder(join(common, "worktrees")).flatMap(({ name }) => {
    const pointer = pathIn(join(common, "worktrees", name, "gitdir"));
    return pointer ? resolve(common, "worktrees", name, pointer) : [];
  });
  return [common, ...linked]
    .map((dotGit) => realPath(join(dirname(dotGit), relative(top, folder))))
    .filter((other) => other !== folder);
}

function gitFoldersOf(top: string): { own: string; common: string } {
  // In a linked worktree or a submodule, `.git` is a file that names the real folder.
  const own = resolve(top, pathIn(join(top, ".git"))?.replace(/^gitdir: /, "") ?? ".git");
  return { own, common: resolve(own, pathIn(join(own, "commondir")) ?? ".") };
}

/** Dotfiles are often links, and a link's own times do not change with its content. */
function stampBehindLinks(path: string): Stamp {
  return new Stamp(realPath(path));
}

function pathIn(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8").trim();
  } catch {
    return undefined;
  }
}
