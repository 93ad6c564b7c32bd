import { join } from "node:path";
import { answerLogged } from "@neurospec/testing/page-api";
import { runNode, startNode, workspaceRoot } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const bin = join(workspaceRoot, "packages/probe-forms/bin/neurospec-probe.js");
const questions = [{ id: "name", question: "名字" }];
const json = JSON.stringify({ title: "Setup", questions }, null, 2).replaceAll("\n", "\r\n");
const [beforeName = "", afterName = ""] = json.split("名字");

test.each([
  ["UTF-8 with a BOM", `\uFEFF${json}`],
  ["UTF-16", Buffer.from(`\uFEFF${json}`, "utf16le")],
  ["GBK", Buffer.concat([Buffer.from(beforeName), Buffer.from("c3fbd7d6", "hex"), Buffer.from(afterName)])],
])("asks the questionnaire in a file saved as %s", async (_name, content) => {
  const { stderr, finished } = startNode([bin, "q.json"], { cwd: scratchFolder({ "q.json": content }) });
  await answerLogged(stderr, { responses: [{ question_id: "name", custom_input: "shop" }] });
  const { status, stdout } = await finished;
  expect([status, JSON.parse(stdout).answers]).toMatchObject([0, [{ question: "名字", custom_input: "shop" }]]);
});

test.each([
  ["flags", ["--title", "Setup", "--questions", JSON.stringify(questions), "--timeout-seconds", "0.01"], ""],
  ["stdin", ["-"], JSON.stringify({ title: "Setup", questions, timeout_seconds: 0.01 })],
])("takes its arguments from %s, and fails without an answer", async (_name, args, input) => {
  const { status, stdout } = await runNode([bin, ...args], { input });
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { status: "timeout", answers: [] }]);
});

test.each([
  ["{", "not valid JSON"],
  ["[]", "expected object"],
  ['{"title":"Setup"}', "questions: is required"],
])("%s is wrong usage", async (input, cause) => {
  expect(await runNode([bin, "-"], { input })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
