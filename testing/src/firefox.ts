// The system's Firefox, driven over WebDriver BiDi. Later Playwrights send a command that Firefox ESR 153 lacks, so an
// earlier one is installed for this.
import type { Browser } from "playwright-core";
import which from "which";

/** Set by `pnpm test:firefox`. */
export const IN_FIREFOX: boolean = process.env.TEST_BROWSER === "firefox";

export const NO_FIREFOX = "No Firefox was found: on Debian run `apt install firefox-esr`, or set FIREFOX to its path.";

export function findFirefox({ FIREFOX }: NodeJS.ProcessEnv = process.env): string | undefined {
  const candidates = FIREFOX
    ? [FIREFOX]
    : ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];
  return candidates.flatMap((name) => which.sync(name, { nothrow: true }) ?? [])[0];
}

/** Over BiDi the theme and the clipboard's permission are settings of the whole browser. */
export async function launchFirefox(executablePath: string | undefined, isDark: boolean): Promise<Browser> {
  const { firefox } = await import("playwright-for-firefox");
  const firefoxUserPrefs = {
    "layout.css.prefers-color-scheme.content-override": isDark ? 0 : 1,
    "dom.events.testing.asyncClipboard": true,
  };
  return (await firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs })) as unknown as Browser;
}
