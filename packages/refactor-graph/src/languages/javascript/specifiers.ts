// What an import that leads to no file is: a library, or an alias that only a build tool knows.
import { posix } from "node:path";
import type { Snapshot } from "../../project/snapshot.js";

export const CODE: RegExp = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;
/** No package can be named so. */
const ALIAS = /^(?:[.~#$/A-Z]|@\/|@[^/]*$)/;

/** For each list of files, the last folder and the name of each script. */
const pathEnds = new WeakMap<Snapshot["files"], Set<string | undefined>>();

/** An alias such as `@components/Card` looks like a package, but ends like the path of one of the project's files. */
export function isLibraryImport(specifier: string, { files }: Snapshot): boolean {
  if (ALIAS.test(specifier)) return false;
  const endOf = (path: string) => /[^/@]+\/[^/]+$/.exec(path.replace(/(?:\/index)?\.\w+$/, ""))?.[0];
  const ends = pathEnds.get(files) ?? new Set(files.map(({ path }) => (CODE.test(path) ? endOf(path) : undefined)));
  pathEnds.set(files, ends);
  const end = endOf(specifier);
  return end === undefined || !ends.has(end);
}

export function packageOf(specifier: string): string {
  return /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";
}

/** Whether a `package.json` asks for the package of an import, and none is that package. */
export function isDependency(specifier: string, snapshot: Snapshot): boolean {
  return manifestsNeeding(packageOf(specifier), snapshot).length > 0;
}

/** Gives none for a package of the project itself. */
export function manifestsNeeding(name: string, snapshot: Snapshot): string[] {
  const { needed, own } = packagesOf(snapshot);
  return own.has(name) ? [] : (needed.get(name) ?? []);
}

interface Packages {
  /** The names of the project's own packages. */
  own: Set<string>;
  /** The manifests that ask a registry for each name. */
  needed: Map<string, string[]>;
}

const packages = new WeakMap<Snapshot, Packages>();

export function packagesOf(snapshot: Snapshot): Packages {
  const known = packages.get(snapshot);
  if (known) return known;
  const found: Packages = { own: new Set(), needed: new Map() };
  for (const { path } of snapshot.files.filter((each) => posix.basename(each.path) === "package.json")) {
    const text = snapshot.text(path);
    const name = /"name"\s*:\s*"([^"]+)"/.exec(text)?.[1];
    if (name) found.own.add(name);
    const lists = text.match(/(?<=ependencies"\s*:\s*\{)[^}]*/g)?.join() ?? "";
    for (const [, needed = ""] of lists.matchAll(/"([^"]+)"\s*:\s*"(?!workspace:|file:|link:)[^"]*"/g))
      found.needed.set(needed, [...(found.needed.get(needed) ?? []), path]);
  }
  packages.set(snapshot, found);
  return found;
}
