// pnpm bench languages LANGUAGE=PROJECT... [--verbose]
//
// How well each language is outlined on a real project: the share that we find of the definitions that an independent
// tool lists, and the files that do not parse. LANGUAGE is an id of the registry, such as `ruby`. With --verbose each
// miss and each broken file is named on stderr.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { decodeText } from "@neurospec/base/decode";
import type { Definition, Outline } from "@neurospec/core-index";
import { outlineOf, roleOf, type SyntaxNode, withSyntaxTree } from "@neurospec/core-index/syntax";
import { languageFor } from "../../packages/core-index/dist/languages/languages.js";
import { outlineAs } from "../../packages/core-index/dist/parsing/outline.js";
import { printTable } from "./harness/figures.js";
import type { Listed } from "./languages/lister.js";
import { listerFor } from "./languages/listers.js";
import { report } from "./refactor/options.js";

/** A file has failed when the parser could not place more than this share of its text. */
const FAILED_SHARE = 0.1;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { verbose: { type: "boolean" } } });
const rows = [];
for (const pair of positionals) {
  const [id = "", project] = pair.split("=");
  if (!project) throw new Error(`${pair} is not LANGUAGE=PROJECT.`);
  rows.push(await measure(id, resolve(project)));
}
printTable(rows);

async function measure(id: string, root: string): Promise<Record<string, string | number>> {
  const git = (...args: string[]) => execFileSync("git", args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  const texts = new Map<string, string>();
  // Links and submodules have other modes.
  for (const [, path = ""] of git("ls-files", "-sz").matchAll(/(?:^|\0)100\d+ [^\t]*\t([^\0]*)/g)) {
    const text = languageFor(path) && roleOf(path) !== "generated" && decodeText(readFileSync(join(root, path)))?.text;
    // `ocaml` covers `ocaml_interface`.
    if (text && languageFor(path, text)?.id.split("_")[0] === id) texts.set(path, text);
  }
  if (texts.size === 0) throw new Error(`${root} has no file of the language ${id}.`);

  const outlines = new Map<string, Definition[]>();
  const [flawed, failed, differing]: [string[], string[], string[]] = [[], [], []];
  let title = "";
  for (const [path, text] of texts) {
    const language = languageFor(path, text);
    const outline = await outlineOf(path, text);
    title = language?.title ?? "";
    outlines.set(path, outline?.definitions ?? []);
    const error = await withSyntaxTree(path, text, errorsIn);
    if (error)
      flawed.push(`${path}:${error.line} ${error.share.toFixed(2)} ${text.split("\n")[error.line - 1]?.trim()}`);
    if (!outline || (error && error.share > FAILED_SHARE)) failed.push(path);
    const plain = language?.condense && (await outlineAs({ ...language, condense: undefined }, text));
    if (plain && !isDeepStrictEqual(comparable(plain), comparable(outline))) differing.push(path);
  }

  const lister = listerFor(id);
  const listed = await lister.list(root, texts);
  const everywhere = [...outlines.values()].flat();
  const missed = listed.filter((one) => !(one.path ? outlines.get(one.path) : everywhere)?.some(isSame(one)));
  if (values.verbose) {
    const lineOf = ({ path = "", line = 0 }: Listed) => texts.get(path)?.split("\n")[line - 1]?.trim().slice(0, 100);
    report(
      `${title}: missed`,
      missed.map((one) => `${one.path}:${one.line} ${one.name} | ${lineOf(one)}`),
    );
    report(`${title}: errors`, flawed);
    report(`${title}: differ`, differing);
  }
  const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;
  return {
    Language: title,
    Project: `${basename(root)} ${git("rev-parse", "--short=7", "HEAD").trim()}`,
    Files: texts.size,
    Failed: percent(failed.length, texts.size),
    "With an error": percent(flawed.length, texts.size),
    "Listed by": lister.name,
    Listed: listed.length,
    Found: percent(listed.length - missed.length, listed.length),
    "Differ from a plain parse": differing.length,
  };
}

/** The line of the first syntax error, and the share of the text that is inside errors. */
function errorsIn(root: SyntaxNode): { line: number; share: number } | undefined {
  const outermost = (node: SyntaxNode): SyntaxNode[] =>
    node.isError || node.isMissing ? [node] : node.children.filter(({ hasError }) => hasError).flatMap(outermost);
  if (!root.hasError) return undefined;
  const errors = outermost(root);
  const length = errors.reduce((sum, { startIndex, endIndex }) => sum + endIndex - startIndex, 0);
  return { line: (errors[0]?.startPosition.row ?? 0) + 1, share: length / root.endIndex };
}

/** A plain parse leaves comments in a signature. */
function comparable(outline: Outline | undefined): unknown {
  return [outline?.imports, outline?.definitions.map((definition) => ({ ...definition, signature: "" }))];
}

function isSame({ name, line, container }: Listed): (definition: Definition) => boolean {
  return (definition) =>
    definition.name === name &&
    (line === undefined || (definition.startLine <= line && line <= definition.endLine)) &&
    (container === undefined || definition.container === container);
}
