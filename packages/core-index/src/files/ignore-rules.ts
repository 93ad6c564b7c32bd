import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { decodeText } from "@neurospec/base/decode";
import { relativeToRoot } from "@neurospec/base/paths";
import { findGitRoot } from "@neurospec/base/project-root";
import ignore, { type Ignore } from "ignore";
import { builtInExclusion, SECRET } from "./built-in-rules.js";
import type { GitRepository } from "./git-repository.js";
import { childPath, fileNameOf, folderOf, foldersUpFrom } from "./names.js";

const OWN_FILE = ".neurospecignore";
const RULE_FILES = [OWN_FILE, ".gitignore"];

/** One ignore file. Its patterns see a root-relative path without the first `strip` characters, after `prefix`. */
interface Layer {
  file: string;
  patterns: Ignore;
  strip: number;
  prefix: string;
}

export interface Verdict {
  /** Why the path is left out, if it is. */
  excluded?: string;
  /** `.neurospecignore` asks for it. */
  forced?: boolean;
  /** Why it would be left out if git did not track it. */
  ignored?: string;
}

/** Git's side of the rules in one folder. */
interface GitRules {
  layers: Layer[];
  /** Whether git tracks this root-relative file, or a file in this folder. */
  tracks?(path: string): boolean;
  /** Set inside an ignored folder that is entered only for its tracked files. */
  ignored?: string;
}

/**
 * The rules in force in one folder: `.neurospecignore` first, then the built-in ones, then git's. Deeper files win.
 * As in git, its rules hide nothing that it tracks.
 */
export class IgnoreRules {
  readonly #root: string;
  readonly #own: Layer[];
  readonly #git: GitRules;

  private constructor(root: string, own: Layer[], git: GitRules) {
    this.#root = root;
    this.#own = own;
    this.#git = git;
  }

  /** The rules of a larger repository around the root, except those that would hide the root itself. */
  static around(root: string, repository?: GitRepository): IgnoreRules {
    const ofRepository = repository?.ruleFiles.map((file) => ({ file, folder: repository.top })) ?? [];
    const layers = [...ruleFilesAbove(root), ...ofRepository].flatMap(({ file, folder }) => {
      const layer = { file, patterns: readPatterns(file), strip: 0, prefix: `${relativeToRoot(folder, root)}/` };
      return layer.patterns.ignores(layer.prefix) ? [] : [layer];
    });
    const git = { layers: layers.filter((layer) => !isOwn(layer)), tracks: repository?.tracks.bind(repository) };
    return new IgnoreRules(root, layers.filter(isOwn), git);
  }

  /** The rules inside a folder that these rules admit, given its rule files and the repository that begins there. */
  inside(folder: string, ruleFiles: string[], repository?: GitRepository): IgnoreRules {
    const strip = childPath(folder, "").length;
    const added = [...ruleFiles.map((name) => childPath(folder, name)), ...(repository?.ruleFiles ?? [])].map(
      (path) => {
        const file = relativeToRoot(this.#root, path) ?? path;
        return { file, patterns: readPatterns(resolve(this.#root, path)), strip, prefix: "" };
      },
    );
    const inherit = (layers: Layer[]) => (folder === "" ? layers : layers.map((layer) => admitting(layer, folder)));
    const own = [...added.filter(isOwn), ...inherit(this.#own)];
    const layers = added.filter((layer) => !isOwn(layer));
    // A repository's rules end where another repository begins.
    if (repository)
      return new IgnoreRules(this.#root, own, { layers, tracks: (path) => repository.tracks(path.slice(strip)) });
    const ignored = folder === "" ? undefined : this.judge(folder, true).ignored;
    return new IgnoreRules(this.#root, own, {
      ...this.#git,
      layers: [...layers, ...inherit(this.#git.layers)],
      ignored,
    });
  }

  judge(path: string, isFolder: boolean): Verdict {
    const own = match(this.#own, path, isFolder);
    if (own) return own.excluded ? own : { forced: true };
    const builtIn = builtInExclusion(fileNameOf(path), isFolder);
    if (builtIn) return { excluded: builtIn };
    const ignored = this.#git.ignored ?? match(this.#git.layers, path, isFolder)?.excluded;
    return ignored && this.#git.tracks?.(path) ? { ignored } : { excluded: ignored };
  }

  /** Why a path is kept from view, and not merely out of the way as a build's output is. */
  withholds(path: string, isFolder: boolean): string | undefined {
    // Git's settings can hold tokens.
    if (fileNameOf(path) === ".git") return "it belongs to git";
    const own = match(this.#own, path, isFolder);
    if (own) return own.excluded;
    return builtInExclusion(fileNameOf(path), isFolder) === SECRET ? SECRET : undefined;
  }
}

/** Why a file must not be shown even on request: it or a folder above it may hold secrets, or the user has hidden it. */
export function whyWithheld(root: string, path: string): string | undefined {
  let rules = IgnoreRules.around(root);
  for (const step of foldersUpFrom(path).reverse().slice(1)) {
    rules = rules.inside(folderOf(step), [OWN_FILE]);
    const reason = rules.withholds(step, step !== path);
    if (reason) return step === path ? reason : `${step} is left out, as ${reason}`;
  }
  return undefined;
}

/** The rule files of a folder with these entries, the strongest first. */
export function ruleFilesAmong(names: Set<string>): string[] {
  return RULE_FILES.filter((file) => names.has(file));
}

/** The rule files that could exist between the root and the top of its repository, the strongest first. */
export function ruleFilesAbove(root: string): { file: string; folder: string }[] {
  const top = findGitRoot(root) ?? root;
  const files = [];
  for (let folder = root; folder !== top; ) {
    folder = dirname(folder);
    files.push(...RULE_FILES.map((name) => ({ file: join(folder, name), folder })));
  }
  return files;
}

function match(layers: Layer[], path: string, isFolder: boolean): Verdict | undefined {
  for (const layer of layers) {
    const { ignored, unignored, rule } = layer.patterns.test(seenBy(layer, isFolder ? `${path}/` : path));
    if (ignored) return { excluded: `${layer.file} has the pattern ${rule?.pattern}` };
    if (unignored) return {};
  }
  return undefined;
}

// A stronger file may admit a folder that this one ignores, and this one must then not hide all that is inside.
function admitting(layer: Layer, folder: string): Layer {
  const path = seenBy(layer, `${folder}/`);
  if (!layer.patterns.ignores(path)) return layer;
  return {
    ...layer,
    patterns: newPatterns()
      .add(layer.patterns)
      .add(`!/${path.replace(/[\\*?[\]]/g, "\\$&")}`),
  };
}

function seenBy({ prefix, strip }: Layer, path: string): string {
  return prefix + path.slice(strip);
}

function isOwn({ file }: Layer): boolean {
  return file.endsWith(OWN_FILE);
}

function newPatterns(): Ignore {
  return ignore({ ignorecase: process.platform !== "linux", allowRelativePaths: true });
}

function readPatterns(file: string): Ignore {
  try {
    return newPatterns().add(decodeText(readFileSync(file))?.text ?? "");
  } catch {
    // As in git, a rule file that is missing or unreadable has no rules.
    return newPatterns();
  }
}
