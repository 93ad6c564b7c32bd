import { join } from "node:path";
import { runNode, workspaceRoot } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { contents } from "../test/project.js";

const FILES = {
  "a.ts": "export function price() {}\nexport function total() { price(); }\n",
  "b.ts": 'import { total } from "./a";\nexport function order() { total(); }\n',
};

function commandLine() {
  const [root, home] = [scratchFolder(FILES), scratchFolder()];
  const bin = join(workspaceRoot, "packages/refactor-graph/bin/neurospec-refactor.js");
  return {
    root,
    run: (...args: string[]) => runNode([bin, ...args, "--root", root], { env: { NEUROSPEC_HOME: home } }),
  };
}

test("impact prints a tree, a diagram or JSON", async () => {
  const { run } = commandLine();
  expect((await run("impact", "price", "--format", "tree")).stdout.split("\n").slice(0, 4)).toEqual([
    "price (a.ts)",
    "└─ total (a.ts) call at 2",
    "   ├─ b.ts import at 1",
    "   └─ order (b.ts) call at 2",
  ]);
  expect((await run("impact", "price", "--format", "mermaid", "--depth", "1")).stdout).toBe(
    'flowchart RL\n  n0["price (a.ts)"]\n  n1["total (a.ts)"]\n  n1 -->|call| n0\n',
  );
  expect(JSON.parse((await run("impact", "price", "--json")).stdout).dependants).toHaveLength(3);
});

test("rename exits with 0, 1 for a refusal and 2 for wrong usage, and another process can undo it", async () => {
  const { root, run } = commandLine();
  expect((await run("rename", "total", "price", "a.ts")).status).toBe(1);
  expect((await run("rename", "total")).status).toBe(2);
  const { id } = JSON.parse((await run("rename", "total", "sum", "b.ts", "--json")).stdout);
  expect(contents(root)["b.ts"]).toContain("sum()");
  expect((await run("rename", "--undo", id)).status).toBe(0);
  expect(contents(root)).toEqual(FILES);
});
