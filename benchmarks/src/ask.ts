// How soon a question shows in a connected tab, and how much the page loads. `--chromium PATH` names the browser.
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { chromium, type Page } from "playwright-core";
import { median, percentile, printTable } from "./harness/figures.js";
import { scratchFolder } from "./harness/scratch.js";
import { scratchEnv, serverBin, startNeuroSpec } from "./harness/server.js";

const RUNS = 30;
const REVIEW = `| File | Lines |\n|---|---|\n${"| `src/orders.ts` | 120 |\n".repeat(10)}\n\`\`\`ts\n${"const total = sum(items, 0);\n".repeat(40)}\`\`\``;
const options = ["One", "Two", "Three"].map((label) => ({ label, value: label }));

const CASES = [
  { name: "One line", tool: "interact", args: (title: string) => ({ message: title }), ready: "textarea" },
  {
    name: "A table and 40 lines of code",
    tool: "interact",
    args: (title: string) => ({ message: `${title}\n\n${REVIEW}`, predefined_options: ["Yes", "No"] }),
    ready: ".hljs-keyword",
  },
  {
    name: "A questionnaire of 10",
    tool: "deep_probe",
    args: (title: string) => ({
      title,
      questions: Array.from({ length: 10 }, (_, index) => ({ id: `q${index}`, question: "Which?", options })),
    }),
    ready: ".choice",
  },
];

const { values } = parseArgs({ options: { chromium: { type: "string" } } });
const executablePath = values.chromium ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
const rows = [];
for (const each of CASES) rows.push(await measure(each));
await browser.close();
printTable(rows);

async function measure({ name, tool, args, ready }: (typeof CASES)[number]): Promise<Record<string, string | number>> {
  const env = scratchEnv();
  const server = await startNeuroSpec(scratchFolder(), env, ["--tools", tool, "--hold", "0.001"]);
  await server.call(tool, args("First"));
  const found = execFileSync(process.execPath, [serverBin, "open", "--json"], { env, encoding: "utf8" });

  const page = await browser.newPage({ locale: "en-US" });
  await page.goto(JSON.parse(found).pages[0].url);
  await page.locator(ready).first().waitFor();
  const bytes = await page.evaluate<number>(
    "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)",
  );

  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await page.getByRole("button", { name: "Dismiss", exact: true }).click();
    await page.locator(".afterword").waitFor();
    times.push(await timeToPaint(page, () => server.call(tool, args(`Question ${run}`))));
  }
  await page.close();
  await server.client.close();
  return {
    Question: name,
    "Call to paint, median ms": median(times),
    "95th percentile": percentile(times, 0.95),
    "First load, KB compressed": bytes / 1000,
  };
}

/** From sending the call to the end of the first frame that has the question's buttons. */
async function timeToPaint(page: Page, call: () => Promise<unknown>): Promise<number> {
  await page.evaluate(`window.painted = new Promise((resolve) => {
    const look = () => document.querySelector(".actions") ? setTimeout(() => resolve(Date.now())) : requestAnimationFrame(look);
    look();
  }); undefined`);
  const sent = Date.now();
  await call();
  return (await page.evaluate<number>("window.painted")) - sent;
}
