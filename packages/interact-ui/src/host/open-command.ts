import { type Browser, openBrowser } from "@neurospec/base/browser";
import type { Command } from "@neurospec/base/command";
import { NeuroSpecError } from "@neurospec/base/errors";
import { defineOperation } from "@neurospec/base/operation";
import type { StateFolders } from "@neurospec/base/state-folders";
import { z } from "zod";
import { findWaitingPages, type WaitingPage } from "./page-records.js";

/** `open`: finds the pages of this user's waiting questions, whichever process asks them. */
export function openCommand(folders: StateFolders, browser?: Browser): Command {
  const operation = defineOperation({
    name: "open",
    title: "Open the page",
    description: "Open the page of a waiting question, and print its link",
    input: z.object({}),
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    uncut: true,
    async run() {
      const waiting = await findWaitingPages(folders);
      if (waiting.length === 0) {
        throw new NeuroSpecError("no_question", "No question is waiting.", {
          hint: "Run this on the machine where the agent runs, as the same user and with the same NEUROSPEC_HOME.",
        });
      }
      // The link is printed either way, and over SSH that is all that is wanted.
      for (const { url } of waiting) void openBrowser(url, browser).catch(() => undefined);
      return { pages: waiting };
    },
    render: ({ pages }) => pages.map(describePage).join("\n\n"),
  });
  return { name: "open", summary: operation.description, example: "", operation };
}

function describePage({ url, questions }: WaitingPage): string {
  const { port } = new URL(url);
  const titles = questions.map(({ title, project }) => `  ${title}${project ? ` (${project})` : ""}`);
  const tunnel = `From another machine, first run: ssh -L ${port}:127.0.0.1:${port} HOST`;
  return [url, ...titles, tunnel].join("\n");
}
