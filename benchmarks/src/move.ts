// pnpm bench move PROJECT --language L [--count 40] [--seed 1] [--within FOLDER/] [--server on|off] [--verbose]
//   [--compiler COMMAND] [--tests COMMAND] [--batch 20] [--folders SHARE] [--product CHECKOUT]
// pnpm bench move PROJECT --time FROM TO [--runs 5]
//
// Makes random moves one on top of another in a git repository that holds a copy of a project, and has the project's
// compiler and tests judge each batch. Then it undoes them all. As a control, one move is judged with its importers unmended. The
// exit status is 1 if a move broke something, an undo left a trace, or the judge did not notice the control.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { MoveResult } from "@neurospec/refactor-graph";
import { median, printTable, seededRandom, timed } from "./harness/figures.js";
import { cpuSeconds } from "./harness/processes.js";
import { scratchCopy, scratchFolder } from "./harness/scratch.js";
import { differences, readTree, type Tree } from "./refactor/files.js";
import { firstBroken, Judge } from "./refactor/judge.js";
import { languageNamed } from "./refactor/languages.js";
import { type DrawnMove, drawMove } from "./refactor/move-draw.js";
import { DRAW_OPTIONS, report } from "./refactor/options.js";
import { commandOf, failureOf, openRefactorer } from "./refactor/product.js";

/** What a move may change in a failure that was there before: its file, its line, and the packages of the types in it. */
const PLACES = /^\S+(?=\.\w+:\d)|(?<=^\S+:)\d+|\b(?:[a-z]\w*\.)+(?=[A-Z])/g;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    ...DRAW_OPTIONS,
    count: { type: "string", default: "40" },
    server: { type: "string", default: "on" },
    compiler: { type: "string" },
    tests: { type: "string" },
    batch: { type: "string", default: "20" },
    within: { type: "string", default: "" },
    folders: { type: "string" },
    time: { type: "boolean" },
    runs: { type: "string", default: "5" },
  },
});
if (!positionals[0]) throw new Error("Give a project.");
const project = resolve(positionals[0]);
const root = scratchCopy(project);
const git = (...args: string[]) =>
  execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], {
    cwd: root,
    encoding: "utf8",
  });
git("init", "--quiet");
git("add", "--all");
git("commit", "--quiet", "--message", "Before");

interface Applied extends DrawnMove {
  result: MoveResult;
  ms: number;
  before: Tree;
  after: Tree;
}

await (values.time ? timeCommand() : judgeMoves());

/** The whole command, from a new process: first with no index, then with one. */
async function timeCommand(): Promise<void> {
  const env = { ...process.env, NEUROSPEC_HOME: scratchFolder() };
  const run = (...args: string[]): MoveResult =>
    JSON.parse(
      execFileSync("node", [commandOf(values.product), "move", ...args, "--json"], {
        cwd: root,
        env,
        encoding: "utf8",
      }),
    );
  const runs = [];
  for (let count = 0; count <= Number(values.runs); count++) {
    runs.push(await timed(() => run(...positionals.slice(1))));
    run("--undo", runs.at(-1)?.result.id ?? "");
  }
  const [first, ...later] = runs;
  printTable([
    {
      project: basename(project),
      "files edited": first?.result.files.length ?? 0,
      compiler: first?.result.checks.find(({ name }) => name === "compiler")?.status ?? "",
      "first ms, with indexing": first?.ms ?? 0,
      "median ms after": median(later.map(({ ms }) => ms)),
    },
  ]);
}

async function judgeMoves(): Promise<void> {
  const usual = languageNamed(values.language);
  const language = { ...usual, compiler: values.compiler ?? usual.compiler, tests: values.tests ?? usual.tests };
  const pristine = readTree(root);
  const folders = listing();
  const judge = new Judge(project, pristine, language, PLACES);
  const refactorer = await openRefactorer(values.product, root, values.server === "on");
  const random = seededRandom(Number(values.seed));
  const [applied, refusals]: [Applied[], string[]] = [[], []];
  let [tree, judged, broken, undone] = [pristine, 0, 0, 0];

  const undoDownTo = async (length: number) => {
    for (const { result, before, from } of applied.splice(length).reverse()) {
      await refactorer.undo(result.id ?? "");
      tree = readTree(root, before);
      if (differences(before, tree).length > 0)
        throw new Error(`Undoing the move of ${from} did not restore every byte.`);
      undone++;
    }
  };
  const times: number[] = [];
  let compiled = 0;
  const count = Number(values.count);
  for (let serial = 0; serial < count; serial++) {
    const share = values.folders ? Number(values.folders) : undefined;
    const move = drawMove([...tree.keys()], [values.language ?? "", language], values.within, random, serial, share);
    const { ms, result } = await timed(() => refactorer.move(move).catch(failureOf));
    const before = tree;
    tree = readTree(root, before);
    const refusal = "status" in result ? result.refusal : result;
    if (refusal && differences(before, tree).length > 0)
      throw new Error(`A refused move of ${move.from} changed a file.`);
    if (refusal) {
      refusals.push(refusal.code);
      const doubts =
        "status" in result
          ? result.unverified.slice(0, 3).map(({ path, line, reason, code }) => `${path}:${line} ${reason}: ${code}`)
          : [];
      if (values.verbose) report(`refused [${refusal.code}] ${move.from} to ${move.to}`, [refusal.message, ...doubts]);
    } else if ("status" in result) {
      applied.push({ ...move, result, ms, before, after: tree });
      times.push(ms);
      compiled += Number(result.checks.some(({ name, status }) => name === "compiler" && status === "passed"));
    }

    const batch = applied.slice(judged);
    if (batch.length === 0 || (batch.length < Number(values.batch) && serial < count - 1)) continue;
    const complaint = judge.complaint(tree);
    if (complaint !== undefined) {
      const first = firstBroken(
        judge,
        batch.map(({ after }) => after),
        complaint,
        -1,
      );
      const { from, to, result: culprit } = batch[first.index] as Applied;
      report(`BROKEN ${from} to ${to}`, [...culprit.notes, `${culprit.leftAlone.length} left alone`, first.complaint]);
      broken++;
      // Those after it were never judged, so others are drawn in their place.
      serial -= batch.length - first.index - 1;
      times.length -= batch.length - first.index - 1;
      await undoDownTo(judged + first.index);
    }
    judged = applied.length;
  }

  const othersOf = ({ result, after }: Applied) => result.files.filter((path) => after.has(path));
  const [control] = applied.toSorted((a, b) => othersOf(b).length - othersOf(a).length);
  const unmended = new Map(control?.after);
  for (const path of control ? othersOf(control) : []) unmended.set(path, control?.before.get(path) as Buffer);
  const isNoticed = control !== undefined && judge.complaint(unmended) !== undefined;
  await undoDownTo(0);
  await refactorer.close();
  const isClean = git("status", "--porcelain", "--untracked-files=all") === "" && listing() === folders;
  if (broken > 0 || !isClean || !isNoticed) process.exitCode = 1;
  printTable([
    {
      project: basename(project),
      moves: count,
      applied: times.length,
      "compiled by a server": Math.min(compiled, times.length),
      refused:
        [...new Set(refusals)].map((code) => `${refusals.filter((each) => each === code).length} ${code}`).join(", ") ||
        "0",
      broken,
      "undone byte for byte": undone,
      "git status": isClean ? "clean" : "NOT CLEAN",
      control: isNoticed ? "noticed" : "NOT NOTICED",
      "failures before": judge.knownFailures.length,
      "median ms": median(times),
      "CPU s": cpuSeconds(process.pid) + cpuSeconds(process.pid, "children"),
    },
  ]);
}

/** Folders too, since git does not see an empty one. */
function listing(): string {
  const all = readdirSync(root, { recursive: true, encoding: "utf8" });
  return all
    .filter((path) => !/^(?:\.git|node_modules)\b/.test(path))
    .sort()
    .join("\n");
}
