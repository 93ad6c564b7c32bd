// Each scenario is chosen to fill the optional fields of a result. Its name opens its facts, so it must stay.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@neurospec/testing/client";
import { fakeScript } from "@neurospec/testing/mcp-servers";
import { answerLogged, loggedPageUrl } from "@neurospec/testing/page-api";
import { startNode } from "@neurospec/testing/process";
import { scratchFolder, scratchRepository, writeFiles } from "@neurospec/testing/project";
import { test } from "vitest";
import { fieldsOf } from "./fields.js";
import { BUNDLED_ONLY, hold, programs } from "./release.js";

const CART = `/** What a customer is about to buy. */
export class Cart {
  prices: number[] = [];
  /** The sum of the prices. */
  total(): number {
    return this.prices.reduce((sum, price) => sum + price, 0);
  }
  clear(): void {
    this.prices = [];
  }
}
`;
const SHOP = {
  "package.json": '{ "name": "shop", "type": "module", "main": "src/main.ts" }',
  "tsconfig.json": '{ "compilerOptions": { "strict": true, "module": "nodenext" } }',
  "README.md": "# Shop\n\nA cart has a total, and you pay it.\n",
  "logo.ts": new Uint8Array(64),
  "src/cart/cart.ts": CART,
  "src/cart/tax.ts": "export function tax(): number {\n  return 0;\n}\n",
  "src/checkout.ts": `import { Cart } from "./cart/cart.js";
import { tax } from "./cart/tax.js";
export function pay(cart: Cart): number {
  return cart.total() + tax();
}
export function guess(cart: Cart, other: any): number {
  return cart.prices.length + other.total();
}
`,
  "src/main.ts":
    'import { Cart } from "./cart/cart.js";\nimport { pay } from "./checkout.js";\nexport function main() {\n  pay(new Cart());\n}\n',
  "src/main.test.ts": 'import { main } from "./main.js";\nmain();\n',
  "src/report.ts": 'export function total(): string {\n  return "total";\n}\n',
  "tools/prices.py": "def load():\n    return []\n",
  "tools/run.py": "import prices\n\n\ndef run():\n    return prices.load()\n",
};
const QUESTIONNAIRE = {
  title: "Storage",
  description: "Two decisions",
  questions: [
    { id: "db", question: "Which?", options: [{ label: "SQLite", value: "sqlite" }] },
    { id: "why", question: "Why?" },
  ],
};
const RESPONSES = [
  { question_id: "db", selected_options: ["sqlite"], custom_input: null },
  { question_id: "why", selected_options: [], custom_input: "It is small" },
];
const GIF = { media_type: "image/gif", data: "R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=" };

/** Runs commands in a project, and collects the fields and exit statuses of their `--json` output. */
function terminal(root: string) {
  const env = { ...BUNDLED_ONLY, HOME: scratchFolder() };
  const facts: string[] = [];
  function start(scenario: string, line: string, ...rest: string[]) {
    const [program, ...words] = line.split(" ");
    const { stderr, finished } = startNode([programs[program], ...words, "--json", ...rest], { cwd: root, env });
    const output = finished.then(({ status, stdout }) => {
      if (!stdout) throw new Error(`${line} printed no JSON:\n${stderr()}`);
      const value = JSON.parse(stdout);
      facts.push(`${scenario} exits ${status}`, ...fieldsOf(`${scenario} $`, value));
      return value;
    });
    return { stderr, output };
  }
  return { facts, start, run: (...args: Parameters<typeof start>) => start(...args).output };
}

test("search and index", async () => {
  const { run, facts } = terminal(scratchRepository(SHOP));
  await run("index", "neurospec index");
  await run("status", "neurospec-index --status");
  await run("why indexed", "neurospec index --why src/main.ts");
  await run("why not", "neurospec index --why logo.ts");
  await run("question", "neurospec search", "sum of the prices in a 购物车 xylophone");
  await run("text", "neurospec-index search total --mode text");
  await run("symbol", "neurospec search Cart.total --mode symbol");
  await run("unknown symbol", "neurospec search totl --mode symbol");
  await run("exact", 'neurospec search "cart.total"');
  await run("regex", "neurospec search /tot.l/");
  await run("overview", "neurospec search");
  await run("wrong usage", "neurospec search total --max-results 0");
  hold("json-search", () => facts);
});

test("impact", async () => {
  const root = scratchRepository(SHOP);
  const { run, facts } = terminal(root);
  await run("by name", "neurospec impact Cart.total --depth 3");
  await run("tests beyond the depth", "neurospec-refactor impact Cart.total --depth 1");
  await run("without a server", "neurospec impact load");
  await run("ambiguous", "neurospec impact total");
  await run("unknown", "neurospec impact totl");
  writeFiles(root, { "src/cart/cart.ts": CART.replace("price, 0", "price, 1"), "src/cart/tax.ts": "export {};\n" });
  await run("changed", "neurospec impact --changed");
  hold("json-impact", () => facts);
});

test("rename", async () => {
  const { run, facts } = terminal(scratchRepository(SHOP));
  await run("unverified", "neurospec rename Cart.total sum src/cart/cart.ts");
  await run("collision", "neurospec rename Cart.total clear src/cart/cart.ts --allow-unverified");
  await run("dry run", "neurospec-refactor rename Cart.total sum src/cart/cart.ts --allow-unverified --dry-run");
  const { id } = await run("applied", "neurospec rename Cart.total sum src/cart/cart.ts --allow-unverified");
  await run("undone", `neurospec rename --undo ${id}`);
  await run("undone twice", `neurospec rename --undo ${id}`);
  await run("without a server", "neurospec rename load fetch tools/prices.py");
  hold("json-rename", () => facts);
});

test("memory", async () => {
  const root = scratchRepository({ ...SHOP, "AGENTS.md": "- Write tests\n", ".neurospec/memory.jsonl": "<<<<<<<\n" });
  const { run, facts } = terminal(root);
  const remember = "neurospec memory remember --category rule --files gone/**";
  const { id } = (await run("remember", remember, "Store money as integer cents")).entry;
  await run("repeat", remember, "Store money as integer cents");
  await run("similar", remember, "Always store money as integer cents");
  await run("update", `neurospec memory update ${id} --category pattern`);
  await run("recall", "neurospec memory recall money");
  await run("list", "neurospec-memory list");
  await run("export", "neurospec memory export");
  await run("import", "neurospec memory import AGENTS.md");
  await run("delete", `neurospec memory delete ${id}`);
  await run("deleted", "neurospec memory restore");
  await run("restore", `neurospec memory restore ${id}`);
  hold("json-memory", () => facts);
});

test("other MCP servers, setup and doctor", async () => {
  const { run, facts } = terminal(scratchRepository({ "server.mjs": readFileSync(fakeScript) }));
  await run("setup print", "neurospec setup cursor --print");
  await run("setup", "neurospec setup cursor --project");
  await run("doctor", "neurospec doctor");
  await run("add", "neurospec mcp add fake node server.mjs");
  await run("list unapproved", "neurospec mcp list");
  await run("list", "neurospec-mcp list --trust-mcp");
  await run("tools", "neurospec mcp tools echo --trust-mcp");
  await run("call", "neurospec mcp call mcp__fake__echo {} --trust-mcp");
  await run("remove", "neurospec mcp remove fake");
  hold("json-servers", () => facts);
});

test("questions from a terminal", async () => {
  const root = scratchFolder({ "questions.json": JSON.stringify(QUESTIONNAIRE) });
  const { start, run, facts } = terminal(root);
  const asked = start("ask", "neurospec-ask Now? --predefined-options Yes");
  await loggedPageUrl(asked.stderr);
  await run("open", "neurospec open");
  await answerLogged(asked.stderr, { text: "Go on", selected: ["Yes"], images: [GIF] });
  await asked.output;
  const probed = start("probe", "neurospec-probe", join(root, "questions.json"));
  await answerLogged(probed.stderr, { responses: RESPONSES });
  await probed.output;
  await run("ask timeout", "neurospec ask Now? --timeout-seconds 1");
  hold("json-questions", () => facts);
});

test("tools that answer in JSON", async () => {
  const server = await startServer({ bin: programs.neurospec, args: ["--hold", "0.01"] });
  const facts: string[] = [];
  async function call(scenario: string, tool: string, args: Record<string, unknown>) {
    const value = JSON.parse((await server.call(tool, args)).content[0].text);
    facts.push(...fieldsOf(`${tool} ${scenario} $`, value));
    return value;
  }
  const asked = await call("pending", "interact", { message: "Now?", predefined_options: ["Yes"] });
  await answerLogged(server.stderr, { text: "Go on", selected: ["Yes"], images: [GIF] });
  await call("completed", "interact", { request_id: asked.request_id });
  const probed = await call("pending", "deep_probe", QUESTIONNAIRE);
  await answerLogged(server.stderr, { responses: RESPONSES }, 2);
  await call("completed", "deep_probe", { request_id: probed.request_id });
  await call("error", "deep_probe", { title: "Nothing", questions: [] });
  hold("json-tools", () => facts);
});
