import { posix } from "node:path";
import { fileNameOf } from "../files/names.js";
import { readText } from "../files/read-source.js";
import type { Import } from "../parsing/definition.js";

/** The project's files that an import loads. There are none for a third-party one. */
export type Resolve = (from: string, found: Pick<Import, "specifier" | "names">) => string[];

/** What resolvers may know of a project. */
export class ProjectFiles {
  readonly root: string;
  readonly paths: string[];
  readonly #known: Set<string>;
  readonly #byName = new Map<string, string[]>();

  constructor(root: string, paths: string[]) {
    this.root = root;
    this.paths = paths;
    this.#known = new Set(paths);
    for (const path of paths) {
      const namesakes = this.#byName.get(fileNameOf(path)) ?? [];
      namesakes.push(path);
      this.#byName.set(fileNameOf(path), namesakes);
    }
  }

  has(path: string): boolean {
    return this.#known.has(path);
  }

  /** The first of these paths that is a file. */
  firstOf(candidates: string[]): string | undefined {
    return candidates.map((path) => posix.normalize(path)).find((path) => this.has(path));
  }

  /** The files whose path ends with these whole parts. */
  endingWith(suffix: string): string[] {
    return (this.#byName.get(fileNameOf(suffix)) ?? []).filter((path) => `/${path}`.endsWith(`/${suffix}`));
  }

  /** Each manifest with this name that `parse` can read. A broken one is the project's own business. */
  manifests<Manifest>(name: string, parse: (text: string) => Manifest): { path: string; manifest: Manifest }[] {
    return this.endingWith(name).flatMap((path) => {
      try {
        return [{ path, manifest: parse(readText(this.root, path)) }];
      } catch {
        return [];
      }
    });
  }
}

export function listOf(path: string | undefined): string[] {
  return path === undefined ? [] : [path];
}
