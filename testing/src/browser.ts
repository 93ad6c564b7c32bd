import { createRequire } from "node:module";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, describe, onTestFinished } from "vitest";
import { CHROMIUM_FLAGS, findChromium, NO_CHROMIUM } from "./chromium.js";
import { PATIENTLY } from "./page-api.js";

const executablePath = findChromium();
let browser: Promise<Browser> | undefined;

/** A suite that needs Chromium. Without one it is skipped and says so, or fails when `REQUIRE_BROWSER` is set. */
export function describeInBrowser(name: string, suite: () => void): void {
  if (!executablePath && process.env.REQUIRE_BROWSER) throw new Error(NO_CHROMIUM);
  if (!executablePath) process.stderr.write(`Skipped "${name}". ${NO_CHROMIUM}\n`);
  describe.skipIf(!executablePath)(name, () => {
    afterAll(async () => {
      await (await browser)?.close();
      browser = undefined;
    });
    suite();
  });
}

/** A tab in a fresh profile, closed when the test ends. */
export async function openTab(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  browser ??= chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const context = await (await browser).newContext({ locale: "en-US", ...options });
  onTestFinished(() => context.close());
  context.setDefaultTimeout(PATIENTLY.timeout);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** What axe-core finds serious or critical on the page as it is now. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  const axe: typeof import("axe-core") = createRequire(import.meta.url)("axe-core");
  // Evaluated, because the page's content security policy would refuse a script element.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<import("axe-core").AxeResults>("axe.run({ preload: false })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
