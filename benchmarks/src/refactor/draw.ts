// Draws random symbols from a project. Other parsers list them, so one that NeuroSpec does not know is drawn too.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type * as CoreIndex from "@neurospec/core-index";
import { seededRandom } from "../harness/figures.js";
import { scratchFolder } from "../harness/scratch.js";
import { filesUnder, wholeWord } from "./files.js";
import type { Language } from "./languages.js";
import { importPackage } from "./product.js";

export interface Drawn {
  name: string;
  /** In the words of whoever listed it. */
  kind: string;
  path: string;
  line: number;
}

const NOT_SOURCE =
  /(?:^|\/)(?:_*(?:tests?|examples?|bench(?:es|marks?)?|docs?|fuzz|migrations|vendor|tools)_*|tests_\w+|\.\w+)\/|(?:^|[/_.-])(?:test|spec|config|d)\.\w+$|(?:^|\/)test_/;

/** The functions, types, members and top-level variables of a project's source, without its tests and examples. */
export async function symbolsOf(root: string, language: Language): Promise<Drawn[]> {
  const paths = filesUnder(root).filter((path) => language.files.test(path) && !NOT_SOURCE.test(path));
  const listed = language.ctags
    ? tagsOf(root, paths, language.ctags)
    : (await import("./typescript-5.js")).declarationsIn(root, paths);
  return listed.filter(({ name }) => /^#?\w+$/.test(name) && !language.reserved?.test(name));
}

function tagsOf(root: string, paths: string[], flags: string[]): Drawn[] {
  const format = ["-x", "--sort=no", "--extras=-{anonymous}", "--_xformat=%N\t%K\t%F\t%n\t%s\t%p"];
  const output = execFileSync("ctags", ["--options=NONE", ...flags, ...format, "-L", "-"], {
    cwd: root,
    input: paths.join("\n"),
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });
  const lines = new Map(paths.map((path) => [path, readFileSync(join(root, path), "utf8").split("\n")]));
  const attributes = new Set<string>();
  return output.split("\n").flatMap((row) => {
    const [name = "", kind = "", path = "", line, scope = "", scopeKind = ""] = row.split("\t");
    const isConstructor = kind === "method" && scope.split(".").at(-1) === name;
    const isLocal = /^(?:function|member|method)$/.test(scopeKind);
    // An attribute is listed at every assignment, and would otherwise be drawn more often than other symbols.
    const isRepeat = kind === "attribute" && attributes.has(`${path} ${name}`);
    if (kind === "attribute") attributes.add(`${path} ${name}`);
    const isThere = /^\w+$/.test(name) && wholeWord(name).test(lines.get(path)?.[Number(line) - 1] ?? "");
    return isThere && !isConstructor && !isLocal && !isRepeat ? [{ name, kind, path, line: Number(line) }] : [];
  });
}

/** The symbols that a built checkout's own index lists. With a release's checkout, this repeats that release's draw. */
export async function indexedSymbolsOf(root: string, language: Language, checkout: string): Promise<Drawn[]> {
  const { CodeIndex } = await importPackage<typeof CoreIndex>(checkout, "core-index");
  const index = new CodeIndex({ root, folders: { cache: scratchFolder() } });
  const listed = await index.read((view) =>
    view
      .files()
      .filter(({ path, role }) => role === "source" && language.files.test(path))
      .flatMap(({ path }) => (view.outline(path)?.definitions ?? []).map((definition) => ({ ...definition, path }))),
  );
  await index.close();
  return listed.filter(
    ({ name, kind }) => kind !== "impl" && /^#?\w+$/.test(name) && !/^(?:constructor|main|__\w+__)$/.test(name),
  );
}

/** A smaller count gives the start of a larger one's draw. */
export function draw(symbols: Drawn[], seed: number, count: number): Drawn[] {
  const random = seededRandom(seed);
  return symbols
    .map((symbol) => ({ symbol, order: random() }))
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ symbol }) => symbol);
}
