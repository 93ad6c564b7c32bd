import which from "which";

export const NO_CHROMIUM =
  "No Chromium was found: install Chromium, Chrome or Edge (on Debian, `apt install chromium`), or set CHROMIUM to its path.";

/** Keeps the browser off the network. */
export const CHROMIUM_FLAGS: string[] = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

export function findChromium({ CHROMIUM, PATH = "" }: NodeJS.ProcessEnv = process.env): string | undefined {
  const candidates = CHROMIUM ? [CHROMIUM] : [...NAMES, ...USUAL_PLACES];
  return candidates.flatMap((name) => which.sync(name, { path: PATH, nothrow: true }) ?? [])[0];
}
