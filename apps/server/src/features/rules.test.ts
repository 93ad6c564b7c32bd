import { startServer } from "@neurospec/testing/client";
import { runNode, serverBin } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const files = {
  "billing/total.ts": `export function total() {\n${"  addLineAmount();\n".repeat(40)}}`,
  "web/page.ts": "export function render() {}",
};

test("a result ends with the rules about its files, and no other entries", async () => {
  const cwd = scratchFolder(files);
  const server = await startServer({ cwd });
  const remember = (content, category, files) =>
    server.call("memory", { action: "remember", content, category, files });
  await remember("Money is integer cents", "rule", ["billing/**"]);
  await remember("Billing dates from the first release", "context", ["billing/**"]);
  await remember("Pages have no inline styles", "rule", ["web/**"]);

  const ending =
    /\n\n## Remembered rules for these files\n- mem_\w+ \[rule\] Money is integer cents \(files: billing\/\*\*\)\n?$/;
  expect((await server.call("search", { query: "total" })).text).toMatch(ending);
  expect((await runNode([serverBin, "search", "total"], { cwd })).stdout).toMatch(ending);
  expect((await server.call("search", { query: "zebra" })).text).not.toContain("Remembered");
});

test.each([500, 2000, 8000])("rules and result share a budget of %i", async (max_chars) => {
  const lines = Array.from({ length: 50 }, (_, n) =>
    JSON.stringify({ category: "rule", content: `Rule ${n} ${"word ".repeat(80)}`, files: ["billing"] }),
  );
  const server = await startServer({ cwd: scratchFolder({ ...files, ".neurospec/memory.jsonl": lines.join("\n") }) });
  const { text } = await server.call("search", { query: "total", max_chars });
  expect(text.length).toBeLessThanOrEqual(max_chars);
  expect(text).toMatch(/📄 `billing\/total.ts`[\s\S]*\d+ rules left out; call memory \(recall\) with these files\.$/);
});

test("a memory that cannot be read is named, and the search still answers", async () => {
  const server = await startServer({ cwd: scratchFolder({ ...files, ".neurospec/memory.jsonl/in-the-way": "" }) });
  expect((await server.call("search", { query: "total" })).text).toMatch(
    /📄 `billing\/total.ts`[\s\S]*rules could not be read/,
  );
});

test("read_code shows a rule once, however many targets it is about", async () => {
  const rule = { category: "rule", content: "Money is integer cents", files: ["billing/**"] };
  const server = await startServer({
    cwd: scratchFolder({ ...files, ".neurospec/memory.jsonl": JSON.stringify(rule) }),
  });
  const { text } = await server.call("read_code", { targets: ["total", "billing/total.ts", "billing"] });
  expect(text.match(/Money is integer cents/g)).toHaveLength(1);
  expect((await server.call("read_code", { targets: "render" })).text).toMatch(/render\(\) \{\}\n```$/);
});
