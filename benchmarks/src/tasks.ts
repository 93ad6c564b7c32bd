// pnpm bench tasks --checkouts DIR [--cases NAME] [--only grep] [--show]
//
// Does the tasks of cases/NAME.json twice, through MCP and with rg and reading, and counts calls and characters.
// DIR holds a clone of each repository, with its history. --show prints every answer.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { printTable } from "./harness/figures.js";
import { scratchFolder } from "./harness/scratch.js";
import { type Connection, startNeuroSpec } from "./harness/server.js";

/** A reader does not know where a definition ends, and reads this many lines at a time. */
const WINDOW = 40;

type GrepStep =
  | { rg: string[] }
  | { git: string[] }
  | { read: string; from: number; through: number }
  /** Finds a definition, and reads on from there as far as a `path:line`. */
  | { find: string; readThrough: string };

interface Task {
  kind: string;
  repository: string;
  commit: string;
  question: string;
  /** What must be shown. `notPlaces` have the name and are no use, which only our side is held to. */
  answer: { words?: string[]; places?: string[]; notPlaces?: string[] };
  ours: { tool: string; arguments: Record<string, unknown> }[];
  grep: GrepStep[];
}

interface Transcript {
  outputs: string[];
  places: string[];
}

const { values } = parseArgs({
  options: {
    checkouts: { type: "string" },
    cases: { type: "string", default: "tasks" },
    only: { type: "string" },
    show: { type: "boolean" },
  },
});
if (!values.checkouts) throw new Error("Give --checkouts DIR.");
const tasks: Task[] = JSON.parse(readFileSync(new URL(`../cases/${values.cases}.json`, import.meta.url), "utf8"));

const results: { kind: string; grep: ReturnType<typeof score>; ours: ReturnType<typeof score> }[] = [];
for (const checkout of new Set(tasks.map(({ repository, commit }) => `${repository} ${commit}`))) {
  const [repository = "", commit = ""] = checkout.split(" ");
  const root = join(scratchFolder(), repository);
  execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", join(values.checkouts, repository), root]);
  execFileSync("git", ["checkout", "--quiet", commit], { cwd: root });
  const server = values.only === "grep" ? undefined : await startNeuroSpec(root);
  for (const task of tasks.filter((each) => each.repository === repository && each.commit === commit)) {
    const grep = score(task, withGrep(root, task.grep), []);
    const ours = score(task, server ? await withServer(server, task) : undefined, task.answer.notPlaces ?? []);
    results.push({ kind: task.kind, grep, ours });
    process.stderr.write(`${ours.characters} / ${grep.characters} ${repository}: ${task.question}\n`);
  }
  await server?.client.close();
}
printTable(
  [...new Set(tasks.map(({ kind }) => kind)), "all"].map((kind) => {
    const group = results.filter((each) => kind === "all" || each.kind === kind);
    const sum = (side: "ours" | "grep", figure: keyof ReturnType<typeof score>) =>
      group.reduce((total, each) => total + each[side][figure], 0);
    const both = (figure: keyof ReturnType<typeof score>) => `${sum("ours", figure)} / ${sum("grep", figure)}`;
    return {
      task: kind,
      count: group.length,
      "right, ours / rg": both("right"),
      calls: both("calls"),
      characters: both("characters"),
      ratio: sum("ours", "characters") / sum("grep", "characters"),
      "rg is shorter in": group.filter(({ ours, grep }) => grep.characters < ours.characters).length,
    };
  }),
);

function score({ answer, question }: Task, transcript: Transcript | undefined, notPlaces: string[]) {
  if (!transcript) return { right: 0, calls: 0, characters: 0 };
  const text = transcript.outputs.join("\n");
  const faults = [
    ...(answer.words ?? []).filter((word) => !text.includes(word)),
    ...(answer.places ?? []).filter((place) => !transcript.places.includes(place)),
    ...notPlaces.filter((place) => transcript.places.includes(place)).map((place) => `not ${place}`),
  ];
  if (faults.length > 0) process.stderr.write(`WRONG ${question} ${faults.join(", ")}\n`);
  return { right: Number(faults.length === 0), calls: transcript.outputs.length, characters: text.length };
}

async function withServer(server: Connection, { ours }: Task): Promise<Transcript> {
  // A search during the first indexing would be partial.
  while ((await server.call("search", { query: "index" })).includes("⏳"));
  const outputs: string[] = [];
  for (const step of ours) outputs.push(await server.call(step.tool, step.arguments).catch(({ message }) => message));
  if (values.show) process.stderr.write(`${outputs.join("\n")}\n`);
  // Only a confirmed place counts.
  const [confirmed = ""] = outputs.join("\n").split(/^## (?:Unverified|In strings)/m);
  let path = "";
  const places = [...confirmed.matchAll(/^(?:- (\S+?)| {2}):(\d+)/gm)].map(([, file, line]) => {
    path = file ?? path;
    return `${path}:${line}`;
  });
  return { outputs, places };
}

function withGrep(root: string, steps: GrepStep[]): Transcript {
  const transcript: Transcript = { outputs: [], places: [] };
  const output = (program: string, args: string[]) =>
    spawnSync(program, args, { cwd: root, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).stdout;
  const rg = (args: string[]) => {
    const text = output("rg", ["--line-number", "--max-columns=200", ...args]);
    const places = text.match(/^[^:\n]+:\d+/gm) ?? [];
    transcript.outputs.push(text);
    transcript.places.push(...places);
    return places;
  };
  const read = (path: string, from: number, through: number) => {
    const lines = readFileSync(join(root, path), "utf8").split("\n");
    for (let start = from; start <= through; start += WINDOW) {
      const window = lines.slice(start - 1, start - 1 + WINDOW);
      transcript.outputs.push(window.join("\n"));
      transcript.places.push(...window.map((_, index) => `${path}:${start + index}`));
    }
  };
  for (const step of steps) {
    if ("rg" in step) rg(step.rg);
    else if ("git" in step) transcript.outputs.push(output("git", step.git));
    else if ("read" in step) read(step.read, step.from, step.through);
    else {
      const [path = "", through = ""] = step.readThrough.split(":");
      const starts = rg([step.find]).flatMap((place) =>
        place.startsWith(`${path}:`) ? Number(place.split(":")[1]) : [],
      );
      const start = starts.findLast((line) => line <= Number(through));
      if (start === undefined) throw new Error(`${step.find} is not in ${path}.`);
      // What an earlier step has shown is not read again.
      if (!transcript.places.includes(step.readThrough)) read(path, start, Number(through));
    }
  }
  return transcript;
}
