import { createRequire } from "node:module";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, describe, onTestFinished } from "vitest";
import { CHROMIUM_FLAGS, findChromium, NO_CHROMIUM } from "./chromium.js";
import { findFirefox, IN_FIREFOX, launchFirefox, NO_FIREFOX } from "./firefox.js";
import { PATIENTLY } from "./page-api.js";

const [executablePath, missing] = IN_FIREFOX ? [findFirefox(), NO_FIREFOX] : [findChromium(), NO_CHROMIUM];
const browsers = new Map<string, Promise<Browser>>();

/** A suite that needs a browser. Without one it is skipped and says so, or fails when `REQUIRE_BROWSER` is set. */
export function describeInBrowser(name: string, suite: () => void): void {
  if (!executablePath && process.env.REQUIRE_BROWSER) throw new Error(missing);
  if (!executablePath) process.stderr.write(`Skipped "${name}". ${missing}\n`);
  describe.skipIf(!executablePath)(IN_FIREFOX ? `In Firefox, ${name}` : name, () => {
    afterAll(async () => {
      for (const browser of browsers.values()) await (await browser).close();
      browsers.clear();
    });
    suite();
  });
}

function browserFor({ colorScheme }: BrowserContextOptions): Promise<Browser> {
  const theme = (IN_FIREFOX && colorScheme) || "light";
  const launch = () =>
    IN_FIREFOX
      ? launchFirefox(executablePath, theme === "dark")
      : chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const browser = browsers.get(theme) ?? launch();
  browsers.set(theme, browser);
  return browser;
}

/** A tab in a fresh profile, closed when the test ends. */
export async function openTab(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const permissions = IN_FIREFOX ? undefined : options.permissions;
  const context = await (await browserFor(options)).newContext({ locale: "en-US", ...options, permissions });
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
