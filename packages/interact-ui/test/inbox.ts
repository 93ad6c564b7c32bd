import type { Caller } from "@neurospec/base/caller";
import { Inbox, type InboxOptions, type InteractRequest, interact } from "@neurospec/interact-ui";
import { openTab } from "@neurospec/testing/browser";
import { loggedPageUrl } from "@neurospec/testing/page-api";
import { onTestFinished } from "vitest";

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
  return { inbox, log, ask, url: (count?: number) => loggedPageUrl(log, count) };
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
