// Which files a project has, and what they hold. The scanner lists them by a sweep of stat calls (stamp.ts), reading
// again only the folders that changed, because file watchers miss edits. It leaves out what ignore-rules.ts and
// built-in-rules.ts exclude. read-source.ts then decodes a file, and roles.ts says what it is for.
import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { NeuroSpecError } from "@neurospec/base/errors";
import { findGitRoot } from "@neurospec/base/project-root";
import { exclusionByContent } from "./built-in-rules.js";
import { GitRepository } from "./git-repository.js";
import { IgnoreRules, ruleFilesAbove, ruleFilesAmong } from "./ignore-rules.js";
import { childPath, foldersUpFrom, isInside } from "./names.js";
import { refreshAll, Stamp } from "./stamp.js";

const MAX_FILES = 200_000;
const YIELD_AFTER_MS = 25;

export interface ListedFile {
  path: string;
  stamp: Stamp;
}

interface Folder {
  path: string;
  /** Of the folder itself and of its rule files. */
  stamps: Stamp[];
  /** The rules that this listing was made under. */
  inherited?: IgnoreRules;
  rules?: IgnoreRules;
  /** The repository that begins in this folder. */
  repository?: GitRepository;
  files: ListedFile[];
  folders: Folder[];
  exclusions: Map<string, string>;
}

export class Scanner {
  readonly #root: string;
  readonly #top: Folder;
  readonly #outerStamps: Stamp[];
  readonly #outerRepository: GitRepository | undefined;
  readonly #config: string | undefined;
  #outerRules: IgnoreRules | undefined;

  /** `config` is the user's XDG config folder, if it is not the usual one. */
  constructor(root: string, config?: string) {
    this.#root = root;
    this.#config = config;
    const top = findGitRoot(root) ?? root;
    this.#outerRepository = top === root ? undefined : new GitRepository(top, root, config);
    this.#top = this.#newFolder("");
    this.#outerStamps = ruleFilesAbove(root).map(({ file }) => new Stamp(file));
  }

  /** Every file under a folder that no rule excludes, freshly stamped. A folder that cannot be read is listed as a file. */
  async scan(under = ""): Promise<ListedFile[]> {
    const now = Date.now();
    const gitChanged = await this.#outerRepository?.refresh(now);
    if (refreshAll(this.#outerStamps, now) || gitChanged || !this.#outerRules)
      this.#outerRules = IgnoreRules.around(this.#root, this.#outerRepository);
    const files: ListedFile[] = [];
    const pending = [{ folder: this.#top, inherited: this.#outerRules }];
    let lastYield = performance.now();
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { folder, inherited } = next;
      const ownGitChanged = folder.repository !== undefined && (await folder.repository.refresh(now));
      const rulesChanged = refreshAll(folder.stamps.slice(1), now) || ownGitChanged || folder.inherited !== inherited;
      if (folder.stamps[0]?.refresh(now) || rulesChanged) await this.#list(folder, inherited, rulesChanged, now);
      const isWanted = folder.path === under || isInside(under, folder.path);
      for (const file of isWanted ? folder.files : []) {
        file.stamp.refresh(now);
        files.push(file);
      }
      if (files.length > MAX_FILES) throw tooManyFiles(this.#root);
      for (const child of folder.folders.filter(({ path }) => isWanted || path === under || isInside(path, under)))
        pending.push({ folder: child, inherited: folder.rules ?? inherited });
      if (performance.now() - lastYield > YIELD_AFTER_MS) {
        await setImmediate();
        lastYield = performance.now();
      }
    }
    return files;
  }

  /** The rule that kept a path, or a folder above it, out of the last scan. */
  exclusionOf(path: string): { path: string; reason: string } | undefined {
    let folder: Folder | undefined = this.#top;
    for (const step of foldersUpFrom(path).reverse().slice(1)) {
      const reason = folder?.exclusions.get(step);
      if (reason) return { path: step, reason };
      folder = folder?.folders.find((child) => child.path === step);
      const ofItself = folder?.exclusions.get(step);
      if (ofItself) return { path: step, reason: ofItself };
    }
    return undefined;
  }

  async #list(folder: Folder, inherited: IgnoreRules, rulesChanged: boolean, now: number): Promise<void> {
    const absolute = join(this.#root, folder.path);
    const known = new Map(folder.folders.map((child) => [child.path, child]));
    Object.assign(folder, { inherited, files: [], folders: [], exclusions: new Map() });
    let entries: Dirent[];
    try {
      entries = readdirSync(absolute, { withFileTypes: true });
    } catch (error) {
      if (folder.path === "") throw error;
      folder.files.push({ path: folder.path, stamp: new Stamp(absolute) });
      return;
    }

    const names = new Set(entries.map(({ name }) => name));
    const reason = folder.path === "" ? undefined : exclusionByContent(absolute, names);
    if (reason && !inherited.judge(folder.path, true).forced) {
      folder.exclusions.set(folder.path, reason);
      folder.rules = undefined;
      return;
    }

    if (names.has(".git") !== (folder.repository !== undefined)) {
      folder.repository = names.has(".git") ? new GitRepository(absolute, absolute, this.#config) : undefined;
      folder.rules = undefined;
      await folder.repository?.refresh(now);
    }
    const ruleFiles = ruleFilesAmong(names);
    // Keeping the same rules object is what spares the folders below from being listed again.
    if (rulesChanged || !folder.rules || ruleFiles.length !== folder.stamps.length - 1) {
      const ruleStamps = ruleFiles.map((name) => new Stamp(join(absolute, name)));
      refreshAll(ruleStamps, now);
      folder.stamps.splice(1, folder.stamps.length, ...ruleStamps);
      folder.rules = inherited.inside(folder.path, ruleFiles, folder.repository);
    }

    for (const entry of entries) {
      const path = childPath(folder.path, entry.name);
      const excluded =
        entry.name === ".git" ? "it belongs to git" : folder.rules.judge(path, entry.isDirectory()).excluded;
      if (excluded) folder.exclusions.set(path, excluded);
      else if (entry.isDirectory()) folder.folders.push(known.get(path) ?? this.#newFolder(path));
      else if (entry.isFile() || entry.isSymbolicLink())
        folder.files.push({ path, stamp: new Stamp(join(absolute, entry.name)) });
      else folder.exclusions.set(path, "it is not a regular file");
    }
  }

  #newFolder(path: string): Folder {
    return { path, stamps: [new Stamp(join(this.#root, path))], files: [], folders: [], exclusions: new Map() };
  }
}

function tooManyFiles(root: string): NeuroSpecError {
  return new NeuroSpecError("limit_exceeded", `${root} has more than ${MAX_FILES.toLocaleString("en-US")} files.`, {
    hint: "Use a folder inside it as the root, or exclude folders in .neurospecignore.",
  });
}
