// What is left out of every project, ignore file or not. `.neurospecignore` can bring any of it back.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Layout } from "../languages/language.js";
import { fromAllLanguages, LANGUAGES } from "../languages/languages.js";

type Rule = [reason: string, names: Pick<RegExp, "test">];

const ignored = <Item>(listOf: (rules: NonNullable<Layout["ignored"]>) => Item[] | Item | undefined) =>
  fromAllLanguages(({ layout }) => listOf(layout?.ignored ?? {}));
const oneOf = (names: string[]) => ({ test: (name: string) => names.includes(name) });

export const SECRET = "it may hold secrets";
const CACHE = "it holds a tool's state or cache";
const LOCK_FILE = "it is a lock file";
const MINIFIED = "it is minified or a source map";

const FOLDER_RULES: Rule[] = [
  ["it holds installed dependencies", oneOf(ignored(({ dependencies }) => dependencies))],
  [CACHE, /^\.(?:hg|svn|jj|idea|cache|\w+_cache|neurospec)$/],
  [CACHE, oneOf(ignored(({ caches }) => caches))],
  [SECRET, /^\.(?:ssh|aws|gnupg)$/],
];

const FILE_RULES: Rule[] = [
  [
    SECRET,
    /^(?:\.env(?!.*\.(?:example|sample|template)$)(?:\..*)?|\.envrc|\.npmrc|\.netrc|\.pypirc|\.git-credentials|id_(?:rsa|dsa|ecdsa|ed25519)|credentials\.json)$|\.(?:env|pem|key|p12|pfx|ppk|jks|keystore|tfstate)$/i,
  ],
  [LOCK_FILE, /\.lockb?$/],
  [LOCK_FILE, oneOf(ignored(({ lockFiles }) => lockFiles))],
  [MINIFIED, /[.-]min\.css$|\.css\.map$/],
  ...ignored(({ minified }) => minified).map((pattern): Rule => [MINIFIED, pattern]),
  [
    "it is not a text file",
    /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|svg|psd|pdf|woff2?|[ot]tf|eot|mp[34]|webm|og[gv]|wav|mov|zip|t?gz|bz2|xz|zst|7z|tar|jar|class|py[co]|[oa]|so|dll|dylib|exe|node|wasm|rlib|db|sqlite3?|DS_Store)$/i,
  ],
];

/** Why a name is left out, if it is. */
export function builtInExclusion(name: string, isFolder: boolean): string | undefined {
  return (isFolder ? FOLDER_RULES : FILE_RULES).find(([, pattern]) => pattern.test(name))?.[0];
}

/** Why a folder is left out for what it holds, if it is. */
export function exclusionByContent(folder: string, names: Set<string>): string | undefined {
  const installed = LANGUAGES.find(({ layout }) => names.has(layout?.ignored?.environmentMarker ?? ""));
  if (installed) return `it is a ${installed.title} environment`;
  if (names.has("CACHEDIR.TAG")) return "it is marked as a cache";
  if (names.has(".git") && isLinkedWorktree(folder)) return "it is another git worktree";
  return undefined;
}

function isLinkedWorktree(folder: string): boolean {
  try {
    return /^gitdir:.*[\\/]worktrees[\\/][^\\/]+\s*$/.test(readFileSync(join(folder, ".git"), "utf8"));
  } catch {
    // A `.git` folder makes it a repository of its own.
    return false;
  }
}
