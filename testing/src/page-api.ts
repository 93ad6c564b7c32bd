// Answers questions through the page's routes, for tests that are not about the page and so need no browser.
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { createInterface } from "node:readline";
import { vi } from "vitest";

/** For `vi.waitFor` and `expect.poll`. As with the tests' own timeout, only what hangs reaches it. */
export const PATIENTLY = { timeout: 60_000, interval: 25 };

export interface ListedQuestion {
  id: string;
  title: string;
  status: string;
  content: unknown;
  project?: string;
  caller?: string;
  savedDraft?: unknown;
}

/** Waits until the log has announced `count` questions, and gives the page's URL. */
export function loggedPageUrl(log: () => string, count = 1): Promise<string> {
  return vi.waitFor(() => {
    const url = log().match(/http:\/\/127\.0\.0\.1:\d+\/\?token=\w+(?=\n)/g)?.[count - 1];
    if (!url) throw new Error(`The log has fewer than ${count} questions:\n${log()}`);
    return url;
  }, PATIENTLY);
}

/** Every question of the page, oldest first. For a moment this counts as a connected tab. */
export async function listQuestions(pageUrl: string): Promise<ListedQuestion[]> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    get(routeOf(pageUrl, "/api/events"), resolve).on("error", reject);
  });
  const lines = createInterface(response);
  const [line] = await once(lines, "line");
  lines.close();
  response.destroy();
  return JSON.parse(line).questions;
}

/**
 * Sends an answer as the page would, and gives the HTTP status.
 *
 * @example
 * await postAnswer(url, id, { text: "Go on", selected: [], images: [] }); // to a message
 * await postAnswer(url, id, { approved: true }); // to an approval
 */
export async function postAnswer(pageUrl: string, id: string, answer: unknown): Promise<number> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(answer) };
  return (await fetch(routeOf(pageUrl, `/api/questions/${id}/answer`), request)).status;
}

/** Waits for the log's `count`th question, and answers it. */
export async function answerLogged(log: () => string, answer: unknown, count = 1): Promise<void> {
  const url = await loggedPageUrl(log, count);
  const status = await postAnswer(url, (await listQuestions(url))[count - 1]?.id ?? "", answer);
  if (status !== 204) throw new Error(`The answer was refused with status ${status}.`);
}

/** The URL of a route, with the page's token. */
export function routeOf(pageUrl: string, path: string): string {
  return Object.assign(new URL(pageUrl), { pathname: path }).href;
}
