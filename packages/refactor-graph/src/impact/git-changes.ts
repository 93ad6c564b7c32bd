// Asks git which files differ from a revision, and what they held then.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import { git } from "../project/programs.js";
import type { Analysis } from "../resolvers/analysis.js";

/** For each path, a way to read what it held. That gives `undefined` for a new file. */
export type ChangedFiles = Map<string, () => Promise<Buffer | undefined>>;

/** The commit at which the current branch left `base`. */
export async function mergeBase({ snapshot: { root }, env }: Analysis, base: string): Promise<string> {
  const ask = async (...args: string[]) => (await git(root, env, ...args)).output?.toString().trim();
  const { output, errors } = await git(root, env, "rev-parse", "--git-dir");
  if (!output) throw gitFailure(root, errors);
  const commit = base.includes("\0")
    ? undefined
    : await ask("rev-parse", "--verify", "--end-of-options", `${base}^{commit}`);
  if (!commit || !/^[\da-f]+$/.test(commit)) {
    const branches = await ask(
      "for-each-ref",
      "--count=8",
      "--sort=-committerdate",
      "--format=%(refname:short)",
      "refs/heads",
      "refs/remotes",
    );
    throw new NeuroSpecError("unknown_revision", `git knows no commit named ${base} in ${root}.`, {
      hint: `Give one branch, tag or commit.${branches ? ` The latest branches are: ${branches.split("\n").join(", ")}.` : ""}`,
    });
  }
  const common = await ask("merge-base", commit, "HEAD");
  if (common) return common;
  throw new NeuroSpecError("no_merge_base", `${base} and HEAD have no commit in common.`, {
    hint: "Give another revision. If the clone is shallow, run git fetch --unshallow first.",
  });
}

/** The files of a repository and its submodules that differ from a revision, staged or not, and the untracked ones. */
export async function changedFiles(analysis: Analysis, revision: string, folder = ""): Promise<ChangedFiles> {
  const { snapshot, env } = analysis;
  const run = (...args: string[]) => git(join(snapshot.root, folder), env, ...args);
  const { output: untracked, errors } = await run("ls-files", "-z", "--others", "--exclude-standard");
  if (!untracked) throw gitFailure(join(snapshot.root, folder), errors);
  const options = "-z --name-only --no-renames --ignore-submodules=none --relative".split(" ");
  const diff = await run("diff", ...options, revision, "--");
  // Before the first commit, everything is new.
  const isUnborn = !diff.output && revision === "HEAD" && !(await run("rev-parse", "--verify", revision)).output;
  const tracked = isUnborn ? (await run("ls-files", "-z")).output : diff.output;
  if (!tracked) throw gitFailure(join(snapshot.root, folder), diff.errors);
  const found: ChangedFiles = new Map();
  for (const entry of new Set(`${tracked}${untracked}`.split("\0").filter(Boolean))) {
    const path = posix.join(folder, entry).replace(/\/$/, "");
    if (!existsSync(join(snapshot.root, path, ".git")))
      found.set(path, async () => (await run("cat-file", "blob", `${revision}:./${entry}`)).output);
    else {
      const pinned = (await run("rev-parse", "--verify", `${revision}:./${entry}`)).output?.toString().trim();
      for (const [inner, read] of await changedFiles(analysis, pinned ?? "HEAD", path)) found.set(inner, read);
    }
  }
  return found;
}

function gitFailure(folder: string, errors: string): NeuroSpecError {
  const message = `git cannot list the changes in ${folder}.`;
  if (/not a git repository/.test(errors)) {
    const hint = "Give symbol_name, or use a project that is in a git repository.";
    return new NeuroSpecError("not_a_repository", message, { hint });
  }
  const reason = errors.trim().replace(/^fatal: /, "");
  return new NeuroSpecError("git_failed", `${message} It says: ${reason}`, { hint: "Mend that, or give symbol_name." });
}
