import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const NOT_OWN = /^(?:node_modules|\.venv|\.git)$/;

/** The bytes of each file of a project. */
export type Tree = Map<string, Buffer>;

export function filesUnder(root: string, folder = ""): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_OWN.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(root, path) : entry.isFile() ? [path] : [];
    })
    .sort();
}

/** A file that is as it was in `earlier` shares its buffer, so many trees cost little memory. */
export function readTree(root: string, earlier?: Tree): Tree {
  return new Map(
    filesUnder(root).map((path) => {
      const [bytes, known] = [readFileSync(join(root, path)), earlier?.get(path)];
      return [path, known?.equals(bytes) ? known : bytes];
    }),
  );
}

export function differences(a: Tree, b: Tree): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => {
    const other = b.get(path);
    return !(other && a.get(path)?.equals(other));
  });
}

/** Writes only what differs, so that a compiler's caches stay of use. */
export function writeTree(root: string, present: Tree, wanted: Tree): void {
  for (const path of differences(present, wanted)) {
    const [file, bytes] = [join(root, path), wanted.get(path)];
    mkdirSync(dirname(file), { recursive: true });
    if (bytes) writeFileSync(file, bytes);
    else rmSync(file);
  }
}

export function wholeWord(name: string): RegExp {
  return new RegExp(`(?<![\\w$])${name}(?![\\w$])`, "g");
}
