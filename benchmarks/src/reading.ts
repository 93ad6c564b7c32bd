// pnpm bench reading [--exact PROJECT] [--speed PROJECT]
// Whether read_code gives back TypeScript's definitions word for word, how long its outlines are, and how fast it is.
import { readFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { parseArgs } from "node:util";
import { CodeIndex } from "@neurospec/core-index";
import ts from "typescript-5";
import { median, percentile, printTable, seededRandom, timeEach } from "./harness/figures.js";
import { cpuSeconds } from "./harness/processes.js";
import { scratchFolder } from "./harness/scratch.js";
import { type Connection, startNeuroSpec } from "./harness/server.js";

const { values } = parseArgs({ options: { exact: { type: "string" }, speed: { type: "string" } } });

const WHOLE = 10_000_000;
const SMALL_FILE_CHARS = 2000;
const CALLS = 200;

interface Declared {
  symbol: string;
  /** The first line may be that of the declaration's doc comment, or of any comment that leads up to it. */
  earliestStart: number;
  latestStart: number;
  endLine: number;
}

/** What the checker binds at the top level and in namespaces, with the members of its classes, interfaces and enums. */
function declaredIn(file: ts.SourceFile, checker: ts.TypeChecker): Declared[] {
  const lineAt = (position: number) => file.getLineAndCharacterOfPosition(position).line + 1;
  const declare = (named: ts.Node, whole: ts.Node, owner: string): Declared[] => {
    const name = ts.isConstructorDeclaration(named) ? undefined : ts.getNameOfDeclaration(named as ts.Declaration);
    const isBound = name && ts.isMemberName(name) && checker.getSymbolAtLocation(name);
    if (!isBound && !ts.isConstructorDeclaration(named)) return [];
    const own = isBound ? name.text : "constructor";
    const comments = ts.getLeadingCommentRanges(file.text, whole.pos) ?? [];
    const start = lineAt(whole.getStart());
    const doc = comments.slice(-1).find(({ pos, end }) => file.text.startsWith("/**", pos) && lineAt(end) >= start - 1);
    const place = {
      earliestStart: lineAt(comments[0]?.pos ?? whole.getStart()),
      latestStart: doc ? lineAt(doc.pos) : start,
      endLine: lineAt(whole.end),
    };
    return [{ symbol: owner + own, ...place }, ...membersOf(named).flatMap((member) => visit(member, `${own}.`))];
  };
  const visit = (node: ts.Node, owner: string): Declared[] => {
    // `declare global` defines nothing itself, and what is in it has no owner.
    if (ts.isModuleDeclaration(node) && node.flags & ts.NodeFlags.GlobalAugmentation)
      return membersOf(node).flatMap((member) => visit(member, ""));
    if (!ts.isVariableStatement(node)) return ts.isExpressionStatement(node) ? [] : declare(node, node, owner);
    const { declarations } = node.declarationList;
    return declarations.flatMap((each) => declare(each, declarations.length === 1 ? node : each, owner));
  };
  return file.statements.filter((node) => !ts.isExportAssignment(node)).flatMap((node) => visit(node, ""));
}

function membersOf(node: ts.Node): readonly ts.Node[] {
  if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node)) return node.members;
  if (ts.isTypeAliasDeclaration(node) && ts.isTypeLiteralNode(node.type)) return node.type.members;
  return ts.isModuleDeclaration(node) && node.body && ts.isModuleBlock(node.body) ? node.body.statements : [];
}

const read = (server: Connection, target: string, max_chars?: number) =>
  server.call("read_code", { targets: [target], max_chars }).catch(String);

/** Whether the answer's blocks are the file's own lines, and one of them starts and ends as the declarations in it do. */
function isExact(answer: string, lines: string[], wanted: Declared, namesakes: Declared[]): boolean {
  const blocks = [...answer.matchAll(/^### `.*:(\d+)-(\d+)`.*\n(`{3,})\w*\n([\s\S]*?)\n\3$/gm)];
  return blocks.some(([, first, last, , code]) => {
    const [start, end] = [Number(first), Number(last)];
    return (
      code === lines.slice(start - 1, end).join("\n") &&
      start <= wanted.latestStart &&
      end >= wanted.endLine &&
      namesakes.some(({ earliestStart, latestStart }) => earliestStart <= start && start <= latestStart) &&
      namesakes.some(({ endLine }) => endLine === end)
    );
  });
}

async function withIndex<Result>(root: string, use: (index: CodeIndex) => Promise<Result>): Promise<Result> {
  const index = new CodeIndex({ root, folders: { cache: scratchFolder() } });
  return use(index).finally(() => index.close());
}

async function measureExactness(root: string): Promise<void> {
  const files = await withIndex(root, (index) => index.read((view) => view.files()));
  const paths = files.filter(({ path, skipped }) => !skipped && /\.[cm]?tsx?$/.test(path)).map(({ path }) => path);
  const program = ts.createProgram(
    paths.map((path) => join(root, path)),
    { jsx: ts.JsxEmit.Preserve, noResolve: true, noLib: true, types: [] },
  );
  const server = await startNeuroSpec(root);
  const counts = { definitions: 0, exact: 0 };
  const outlines: { outline: number; file: number }[] = [];
  for (const path of paths) {
    const text = readFileSync(join(root, path), "utf8");
    const file = program.getSourceFile(join(root, path));
    const declared = file ? declaredIn(file, program.getTypeChecker()) : [];
    for (const wanted of declared) {
      const answer = await read(server, `${path}::${wanted.symbol}`, WHOLE);
      const namesakes = declared.filter(({ symbol }) => symbol === wanted.symbol);
      counts.definitions++;
      if (isExact(answer, text.split(/\r?\n/), wanted, namesakes)) counts.exact++;
      else process.stderr.write(`Not exact: ${path}::${wanted.symbol} at ${wanted.latestStart}-${wanted.endLine}\n`);
    }
    const outline = (await read(server, path)).split("\n").slice(2);
    if (outline[0]?.includes("(outline of")) outlines.push({ outline: outline.join("\n").length, file: text.length });
  }
  await server.client.close();

  printTable([{ Files: paths.length, Definitions: counts.definitions, "Read back exactly": counts.exact }]);
  const groups = { All: outlines, "Over 2,000 characters": outlines.filter(({ file }) => file > SMALL_FILE_CHARS) };
  printTable(
    Object.entries(groups).map(([name, group]) => {
      const shares = group.map(({ outline, file }) => outline / file);
      const sum = (key: "outline" | "file") => group.reduce((total, each) => total + each[key], 0);
      return {
        "Outlined files": name,
        Count: group.length,
        "Outlines / files": sum("outline") / sum("file"),
        Median: median(shares),
        "Under a third": shares.filter((share) => share < 1 / 3).length,
      };
    }),
  );
  if (counts.exact < counts.definitions) process.exitCode = 1;
}

async function measureSpeed(root: string): Promise<void> {
  const definitions = await withIndex(root, (index) =>
    index.read((view) =>
      view
        .files()
        .filter(({ role }) => role === "source")
        .flatMap(({ path }) => view.outline(path)?.definitions.map((each) => ({ ...each, path })) ?? [])
        .filter(({ local, kind }) => !local && (kind === "function" || kind === "method" || kind === "class"))
        .filter(({ name }) => /^\w+$/.test(name)),
    ),
  );
  const random = seededRandom(1);
  const drawn = Array.from({ length: CALLS }, () => definitions[Math.floor(random() * definitions.length)] ?? [])
    .flat()
    .map((each) => ({ ...each, symbol: each.container ? `${each.container}.${each.name}` : each.name }));
  const targets = {
    "`file`": drawn.map(({ path }) => path),
    "`file:10-40`": drawn.map(({ path, line }) => `${path}:${line}-${line + 30}`),
    "`file:12`": drawn.map(({ path, line }) => `${path}:${line}`),
    "`file::name`": drawn.map(({ path, symbol }) => `${path}::${symbol}`),
    "`folder`": drawn.map(({ path }) => posix.dirname(path)),
    "`name`": drawn.map(({ symbol }) => symbol),
  };

  const rows = [];
  for (const [form, list] of Object.entries(targets).filter(([each]) => /^`(file|name)`$/.test(each))) {
    const cold = await startNeuroSpec(root);
    const [ms = 0] = await timeEach(1, () => cold.call("read_code", { targets: list.slice(0, 1) }));
    await cold.client.close();
    rows.push({ Target: `${form}, the first call, with no index`, "Median ms": ms });
  }
  const server = await startNeuroSpec(root);
  while ((await server.call("search", { query: "index" })).includes("⏳"));
  for (const [form, list] of Object.entries(targets)) {
    const cpuBefore = cpuSeconds(server.pid, "own");
    const times = await timeEach(CALLS, (run) => server.call("read_code", { targets: [list[run]] }));
    const cpuMs = ((cpuSeconds(server.pid, "own") - cpuBefore) * 1000) / CALLS;
    rows.push({ Target: form, "Median ms": median(times), p95: percentile(times, 0.95), "Mean CPU ms": cpuMs });
  }
  await server.client.close();
  printTable(rows);
}

if (values.exact) await measureExactness(resolve(values.exact));
if (values.speed) await measureSpeed(resolve(values.speed));
