// What is left out of every project, ignore file or not. `.neurospecignore` can bring any of it back.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER_RULES: [string, RegExp][] = [
  ["it holds installed dependencies", /^(?:node_modules|bower_components|site-packages|\.venv|\.yarn|\.pnpm-store)$/],
  [
    "it holds a tool's state or cache",
    /^(?:__pycache__|\.(?:hg|svn|jj|idea|cache|tox|\w+_cache|gradle|next|nuxt|svelte-kit|turbo|terraform|neurospec))$/,
  ],
  ["it may hold secrets", /^\.(?:ssh|aws|gnupg)$/],
];

const FILE_RULES: [string, RegExp][] = [
  [
    "it may hold secrets",
    /^(?:\.env(?!.*\.(?:example|sample|template)$)(?:\..*)?|\.envrc|\.npmrc|\.netrc|\.pypirc|\.git-credentials|id_(?:rsa|dsa|ecdsa|ed25519)|credentials\.json)$|\.(?:env|pem|key|p12|pfx|ppk|jks|keystore|tfstate)$/i,
  ],
  [
    "it is a lock file",
    /\.lockb?$|^(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|go\.sum)$/,
  ],
  ["it is minified or a source map", /[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?[jt]s|css)\.map$/],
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
  if (names.has("pyvenv.cfg")) return "it is a Python environment";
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
