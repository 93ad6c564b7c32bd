// Which source files a path in a string, a manifest or a script may mean. It may name built output, start with an alias,
// be a module's dotted name or be a glob, so the match is loose, and errs towards more files.
import { posix } from "node:path";
import { languageOf } from "../../languages/languages.js";

/** Leading folders that say nothing of where the source is. */
const UNTELLING = /^(?:\.*|[~@#$].*|dist[\w-]*|build|out|lib|es|esm|cjs|umd|types|\.output)$/;
/** The names of files that stand for their folder. */
const FOLDER_MODULE = /^(?:index|mod|_*init_*)$/;

interface Named {
  path: string;
  parts: string[];
}

const withoutExtension = (path: string) => path.replace(/(?:\.d)?\.\w+$/, "");

export class FileNames {
  readonly #paths: string[];
  readonly #byLastPart = new Map<string, Named[]>();

  constructor(paths: string[]) {
    this.#paths = paths;
    for (const path of paths) {
      const parts = withoutExtension(path).split("/");
      for (const each of FOLDER_MODULE.test(parts.at(-1) ?? "") ? [parts, parts.slice(0, -1)] : [parts]) {
        const namesakes = this.#byLastPart.get(each.at(-1) ?? "") ?? [];
        this.#byLastPart.set(each.at(-1) ?? "", namesakes);
        namesakes.push({ path, parts: each });
      }
    }
  }

  hasModule(name: string): boolean {
    return this.#byLastPart.has(name);
  }

  below(folder: string): string[] {
    return this.#paths.filter((path) => folder === "." || path.startsWith(`${folder}/`));
  }

  find(written: string, from: string): string[] {
    const language = languageOf(written);
    const isDotted = !language && !written.includes("/");
    const path = isDotted ? written.replaceAll(".", "/") : language ? withoutExtension(written) : written;
    if (path.includes("*")) return this.#matching(path, from);
    const parts = path.replace(/\/$/, "").split("/");
    const namesakes = (this.#byLastPart.get(parts.at(-1) ?? "") ?? []).filter(
      (each) => !language || languageOf(each.path) === language,
    );
    const beside = posix.join(posix.dirname(from), ...parts);
    const exact = namesakes.filter((each) => each.parts.join("/") === beside);
    if (exact.length > 0) return exact.map((each) => each.path);

    // What starts with a slash and has no extension is mostly a URL.
    const mayDiffer = language !== undefined || (parts[0] !== "" && UNTELLING.test(parts[0] ?? ""));
    const shared = ({ parts: own }: Named) => parts.findLastIndex((part, at) => part !== own.at(at - parts.length));
    const fitting = namesakes.filter((each) => mayDiffer || shared(each) < (parts[0] === "" && parts[2] ? 1 : 0));
    if (!mayDiffer) return fitting.map((each) => each.path);
    const folder = from.slice(0, from.lastIndexOf("/") + 1);
    const near = least(least(fitting, shared), (each) => (each.path.startsWith(folder) ? 0 : 1));
    // Every folder may have an index, and only the outermost is the package's.
    const isIndex = FOLDER_MODULE.test(parts.at(-1) ?? "");
    return (isIndex ? least(near, (each) => each.parts.length) : near).map((each) => each.path);
  }

  #matching(glob: string, from: string): string[] {
    const parts = glob.replace(/\.?\{[^}]*\}$|\.\(.*\)$/, "").split("/");
    const telling = parts.findIndex((part) => !UNTELLING.test(part));
    const ups = parts.slice(0, telling).filter((part) => part.startsWith("."));
    const base = ups.length > 0 ? posix.join(posix.dirname(from), ...ups, "/").replace(/^\.?\//, "") : "";
    // Beside the file, a first part that is all wildcard means every file there. Elsewhere it would mean the project.
    if (ups.length === 0 && !/\w/.test(parts.slice(telling).join("").replace(/\*.*/, "")) && !/\*\.?\w/.test(glob))
      return [];
    const source = parts
      .slice(telling)
      .join("/")
      .replace(/(?:\*\*+\/?)+\*?|\{[^{}]*\}|[.*+?^${}()|[\]\\]/g, patternFor);
    const pattern = new RegExp(`(?:^|/)${source}(?:\\.\\w+)?$`);
    return this.#paths.filter((path) => path.startsWith(base) && pattern.test(path.slice(base.length)));
  }
}

function least<Item>(items: Item[], measure: (item: Item) => number): Item[] {
  const lowest = items.reduce((found, item) => Math.min(found, measure(item)), Infinity);
  return items.filter((item) => measure(item) === lowest);
}

function patternFor(mark: string): string {
  if (mark.startsWith("*")) return mark === "*" ? "[^/]*" : ".*";
  return mark.length > 1
    ? `(?:${mark
        .slice(1, -1)
        .replace(/[^\w,]/g, ".")
        .replaceAll(",", "|")})`
    : `\\${mark}`;
}
