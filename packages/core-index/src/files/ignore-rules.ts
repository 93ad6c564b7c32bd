import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText } from "@neurospec/base/decode";
import { relativeToRoot } from "@neurospec/base/paths";
import { findGitRoot } from "@neurospec/base/project-root";
import ignore, { type Ignore } from "ignore";
import { builtInExclusion } from "./built-in-rules.js";
import { childPath, fileNameOf } from "./names.js";

const OWN_FILE = ".neurospecignore";
const GIT_EXCLUDE = ".git/info/exclude";

/** One ignore file. Its patterns see a root-relative path without the first `strip` characters, after `prefix`. */
interface Layer {
  file: string;
  patterns: Ignore;
  strip: number;
  prefix: string;
}

/** Why a path is left out; `forced` when `.neurospecignore` asks for it; neither when no rule names it. */
export interface Verdict {
  excluded?: string;
  forced?: boolean;
}

/** The rules in force in one folder: `.neurospecignore` first, then the built-in ones, then git's. Deeper files win. */
export class IgnoreRules {
  readonly #root: string;
  readonly #own: Layer[];
  readonly #git: Layer[];

  private constructor(root: string, own: Layer[], git: Layer[]) {
    this.#root = root;
    this.#own = own;
    this.#git = git;
  }

  /** The rules of a larger repository around the root, except those that would hide the root itself. */
  static around(root: string): IgnoreRules {
    const layers = ruleFilesAbove(root).flatMap(({ file, folder }) => {
      const layer = { file, patterns: readPatterns(file), strip: 0, prefix: `${relativeToRoot(folder, root)}/` };
      return layer.patterns.ignores(layer.prefix) ? [] : [layer];
    });
    return new IgnoreRules(
      root,
      layers.filter(isOwn),
      layers.filter((layer) => !isOwn(layer)),
    );
  }

  /** The rules inside a folder that these rules admit, given the rule files that it has. */
  inside(folder: string, ruleFiles: string[]): IgnoreRules {
    const added = ruleFiles.map((name) => {
      const file = childPath(folder, name);
      return { file, patterns: readPatterns(join(this.#root, file)), strip: file.length - name.length, prefix: "" };
    });
    const inherit = (layers: Layer[]) => (folder === "" ? layers : layers.map((layer) => admitting(layer, folder)));
    // A repository's rules end where another repository begins.
    const git = ruleFiles.includes(GIT_EXCLUDE) ? [] : inherit(this.#git);
    const own = [...added.filter(isOwn), ...inherit(this.#own)];
    return new IgnoreRules(this.#root, own, [...added.filter((layer) => !isOwn(layer)), ...git]);
  }

  judge(path: string, isFolder: boolean): Verdict {
    const own = match(this.#own, path, isFolder);
    if (own) return own.excluded ? own : { forced: true };
    const builtIn = builtInExclusion(fileNameOf(path), isFolder);
    return builtIn ? { excluded: builtIn } : (match(this.#git, path, isFolder) ?? {});
  }
}

/** The rule files of a folder with these entries, the strongest first. */
export function ruleFilesAmong(names: Set<string>): string[] {
  return [OWN_FILE, ".gitignore", GIT_EXCLUDE].filter((file) => names.has(file === GIT_EXCLUDE ? ".git" : file));
}

/** The rule files that could exist between the root and the top of its repository, the strongest first. */
export function ruleFilesAbove(root: string): { file: string; folder: string }[] {
  const top = findGitRoot(root) ?? root;
  const files = [];
  for (let folder = root; folder !== top; ) {
    folder = dirname(folder);
    const names = [OWN_FILE, ".gitignore", ...(folder === top ? [GIT_EXCLUDE] : [])];
    files.push(...names.map((name) => ({ file: join(folder, name), folder })));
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
