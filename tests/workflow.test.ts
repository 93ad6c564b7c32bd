import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { startServer } from "@neurospec/testing/client";
import { loggedPageUrl } from "@neurospec/testing/page-api";
import { git, scratchRepository } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const RULE = "Money is integer cents";
const shop = {
  "src/billing/refund.ts":
    "/** What goes back to the customer. */\nexport function calcRefund(paid: number) {\n  return paid;\n}\n",
  "src/orders/cancel.ts":
    'import { calcRefund } from "../billing/refund";\n\nexport const cancel = () => calcRefund(100);\n',
  "test/cancel.test.ts": 'import { cancel } from "../src/orders/cancel";\n\ncancel();\n',
  ".neurospec/memory.jsonl": `${JSON.stringify({ category: "rule", content: RULE, files: ["src/billing/**"] })}\n`,
};

test("the instructions teach the workflow in its order", async () => {
  const { client } = await startServer();
  expect(client.getInstructions()).toMatch(/^.*recall.*search.*impact.*human.*change.*remember/m);
});

test("their first line alone says when to call us instead of grep, and names only offered tools", async () => {
  const firstLine = async (...args) => (await startServer({ args })).client.getInstructions().split("\n")[0];
  const line = await firstLine();
  expect(line).toMatch(/^Instead of grep.* search .* read_code .*_impact_analysis .*_rename /);
  expect(line.length).toBeLessThanOrEqual(250);
  expect(await firstLine("--tools", "read_code")).toMatch(/^Instead of grep[^;]* read_code [^;]*$/);
});

describeInBrowser("an agent's day", () => {
  test("recall, search, check impact, confirm with the human, change, remember", async () => {
    const cwd = scratchRepository(shop);
    const server = await startServer({ cwd, args: ["--hold", "0.1"] });
    const textOf = async (tool, args) => (await server.call(tool, args)).text;
    const endsWithRule = new RegExp(`## Remembered rules for these files\n.*${RULE}.*$`);

    expect(await textOf("memory", { action: "recall", context: "rename the refund calculation" })).toContain(RULE);

    const found = await textOf("search", { query: "退款金额在哪里计算" });
    expect(/📄 `(.*?)`/.exec(found)[1]).toBe("src/billing/refund.ts");
    expect(found).toMatch(endsWithRule);

    const impact = await textOf("neurospec_graph_impact_analysis", { symbol_name: "calcRefund" });
    expect(impact).toMatch(/src\/orders\/cancel\.ts:3[\s\S]*test\/cancel\.test\.ts/);
    expect(impact).toMatch(endsWithRule);

    const asked = JSON.parse(
      await textOf("interact", { message: "Which name?", predefined_options: ["refundFor", "refundCents"] }),
    );
    expect(asked.status).toBe("pending");
    const page = await openTab(await loggedPageUrl(server.stderr));
    await page.getByLabel("refundCents").check();
    await page.getByRole("button", { name: "Send" }).click();
    await page.getByRole("button", { name: "Send" }).waitFor({ state: "detached" });
    const [name] = JSON.parse(await textOf("interact", { request_id: asked.request_id })).selected_options;

    const renamed = await textOf("neurospec_refactor_rename", {
      old_name: "calcRefund",
      new_name: name,
      file_path: "src/billing/refund.ts",
    });
    expect(renamed).toMatch(endsWithRule);
    expect(readFileSync(join(cwd, "src/orders/cancel.ts"), "utf8")).toBe(
      shop["src/orders/cancel.ts"].replaceAll("calcRefund", "refundCents"),
    );
    expect(await textOf("search", { query: "refundCents", mode: "symbol" })).toContain("Found 1 ");

    await server.call("memory", {
      action: "remember",
      category: "rule",
      content: "Names of amounts end in their unit",
    });
    const nextDay = await startServer({ cwd });
    expect((await nextDay.call("memory", { action: "recall", context: "naming" })).text).toContain("end in their unit");
    expect(git(cwd, "status", "--short")).toBe(
      " M .neurospec/memory.jsonl\n M src/billing/refund.ts\n M src/orders/cancel.ts\n",
    );
  });
});
