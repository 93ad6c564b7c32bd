// pnpm bench readiness PROJECT [--runs N]
// How long an agent waits for an answer: with no index, in a second git worktree, and after a switch of branch.
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { median, printTable } from "./harness/figures.js";
import { cpuSeconds } from "./harness/processes.js";
import { SETTLE_MS, scratchCopy, scratchFolder } from "./harness/scratch.js";
import { type Connection, completeAnswer, scratchEnv, startNeuroSpec } from "./harness/server.js";

const QUESTIONS = ["how are timeouts handled", "parse configuration options", "where are network connections closed"];
/** The other branch changes one file in this many. */
const CHANGED_EVERY = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "3" } },
});
const project = scratchCopy(positionals[0] ?? ".");
const gitEnv = scratchEnv();
const git = (...args: string[]) =>
  execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args], {
    cwd: project,
    env: gitEnv,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });

git("init", "--initial-branch=main");
git("add", "--all");
git("commit", "--message=main");
git("switch", "--create", "other");
const texts = git("grep", "-I", "-l", "-z", "").split("\0").slice(0, -1);
for (const path of texts.filter((_, at) => at % CHANGED_EVERY === 0)) appendFileSync(join(project, path), "\n");
git("commit", "--all", "--message=other");
// Both are checkouts, since git may change a file's line ends.
const [firstRoot, secondRoot] = [join(scratchFolder(), "first"), join(scratchFolder(), "second")];
git("switch", "--detach");
git("worktree", "add", firstRoot, "main");
git("worktree", "add", "--detach", secondRoot, "main");

const steps = new Map<string, { ms: number; cpu: number }[]>();
const filesOf = (answer: string) => Array.from(answer.matchAll(/^### 📄 `(.+)`/gm), ([, path]) => path);

/** Starts a clock that gives the time and the server's CPU time until a step. */
function clock(cpuBefore = 0): (step: string, server: Connection) => void {
  const start = performance.now();
  return (step, { pid }) => {
    steps.set(step, [...(steps.get(step) ?? []), { ms: performance.now() - start, cpu: cpuSeconds(pid) - cpuBefore }]);
  };
}

const firstAnswers = [];
for (let run = 0; run < Number(values.runs); run++) {
  const query = QUESTIONS[run % QUESTIONS.length] ?? "";
  const env = scratchEnv();
  await sleep(SETTLE_MS);

  let reach = clock();
  const server = await startNeuroSpec(firstRoot, env);
  const first = await server.call("search", { query });
  reach("No index: the first answer", server);
  const complete = await completeAnswer(server, query, first);
  reach("No index: a complete answer", server);
  const kept = filesOf(complete)
    .slice(0, 3)
    .filter((path) => filesOf(first).includes(path));
  firstAnswers.push({
    Question: query,
    "First answer": first.split("\n", 1)[0]?.replace("|", "·") ?? "",
    "Of the complete answer's first 3 files": kept.length,
  });

  reach = clock();
  const second = await startNeuroSpec(secondRoot, env);
  const reused = await completeAnswer(second, query);
  reach("A second worktree: a complete answer", second);
  if (filesOf(reused).join() !== filesOf(complete).join()) throw new Error("The second worktree answers differently.");
  await second.client.close();

  for (const [branch, step] of [
    ["other", "A branch that is new to the index"],
    ["main", "Back on the first branch"],
  ] as const) {
    git("-C", firstRoot, "switch", branch);
    reach = clock(cpuSeconds(server.pid));
    await completeAnswer(server, query);
    reach(step, server);
  }
  await server.client.close();
}
printTable(
  [...steps].map(([Step, runs]) => ({
    Step,
    "Median ms": median(runs.map(({ ms }) => ms)),
    "CPU, s": median(runs.map(({ cpu }) => cpu)),
  })),
);
printTable(firstAnswers);
