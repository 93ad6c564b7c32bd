import type { Caller } from "@neurospec/base/caller";
import { Inbox, type InboxOptions, type InteractRequest, interact } from "@neurospec/interact-ui";
import { openTab } from "@neurospec/testing/browser";
import { loggedPageUrl } from "@neurospec/testing/page-api";
import { onTestFinished, vi } from "vitest";

/** A client whose calls answer `pending` at once. */
export const impatient: { caller: Caller } = { caller: { name: "impatient", holdSeconds: 0 } };

export const saying = (text: string) => ({ text, selected: [], images: [] });

/** An inbox that opens no browser, and closes when the test ends. */
export function startInbox(options: InboxOptions = {}) {
  const lines: string[] = [];
  const inbox = new Inbox({ browser: "none", log: (line) => lines.push(`${line}\n`), ...options });
  onTestFinished(() => inbox.close());
  const log = () => lines.join("");
  const ask = (...args: [InteractRequest, Parameters<typeof interact>[2]?]) => {
    const result = interact(inbox, ...args);
    // Many tests leave a question open, and closing the inbox then rejects it.
    result.catch(() => undefined);
    return result;
  };
  /** Asks, and gives the function that makes the question's time run out. */
  const askExpiring = async (request: InteractRequest) => {
    const timers = vi.spyOn(globalThis, "setTimeout");
    const { request_id: id } = await ask({ ...request, timeout_seconds: 777 }, impatient);
    const expire = timers.mock.calls.find(([, delay]) => delay === 777_000)?.[0] as () => void;
    timers.mockRestore();
    return { id, expire };
  };
  return { inbox, log, ask, askExpiring, url: (count?: number) => loggedPageUrl(log, count) };
}

/** Asks one question, and opens its page. */
export async function askInPage(request: InteractRequest, tab?: Parameters<typeof openTab>[1]) {
  const started = startInbox();
  const result = started.ask(request);
  const page = await openTab(await started.url(), tab);
  const text = page.locator("textarea");
  await text.waitFor();
  return { ...started, result, page, text, send: () => page.getByRole("button", { name: "Send" }).click() };
}

type Page = Awaited<ReturnType<typeof openTab>>;

/** Whether the browser would ask before it closes the tab. */
export function warnsOnLeaving(page: Page): Promise<boolean> {
  return page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** Another tab of the same profile, which shares its storage. */
export async function secondTab(page: Page, url = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}
