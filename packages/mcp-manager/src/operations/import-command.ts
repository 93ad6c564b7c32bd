import { countOf } from "@neurospec/base/budget";
import type { Command } from "@neurospec/base/command";
import { NeuroSpecError } from "@neurospec/base/errors";
import { z } from "zod";
import type { ServerEntry } from "../config/entry.js";
import type { ManagerOptions } from "../options.js";
import type { Changed } from "./change-reports.js";
import { commandOperation } from "./command-operation.js";
import type { Advice } from "./listing.js";

/** `import`: copies entries from the clients' files into the project's config, where they wait for approval. */
export function importCommand(options: Omit<ManagerOptions, "root">, advice: Advice): Command {
  const operation = commandOperation(options, {
    input: z.object({ names: z.array(z.string()).optional().describe("The servers to copy. Default: all") }),
    async run(manager, { names = [] }, { root }): Promise<Changed> {
      const { importableEntries, leftBehind } = await import("../config/importable.js");
      const { layerFor, saveEntry } = await import("../config/writes.js");
      const offered = manager.status().importable?.flatMap((source) => source.names) ?? [];
      const unknown = names.find((name) => !offered.includes(name));
      if (unknown !== undefined) {
        throw new NeuroSpecError("unknown_server", `There is no server named ${unknown} to import.`, {
          hint: offered.length > 0 ? `These can be imported: ${offered.join(", ")}.` : NOTHING,
        });
      }
      const chosen = names.length > 0 ? names : offered;
      const entries = importableEntries(root, ({ name }) => chosen.includes(name)).flatMap((source) => source.entries);
      const location = { ...options, root };
      let file = "";
      for (const entry of entries) {
        const layer = layerFor(location, "project", entry);
        await saveEntry(location, layer, entry);
        file = layer.file;
      }
      const report = entries.length > 0 ? reportOn(entries, file, advice) : NOTHING;
      const gaps = root === undefined ? [] : leftBehind(root, entries).map((gap) => `⚠ ${gap}`);
      return { status: "completed", message: [report, ...gaps].join("\n") };
    },
    render: ({ message }) => message,
  });
  const summary = "Copy the servers of .mcp.json, .vscode/mcp.json and .cursor/mcp.json";
  return { name: "import", summary, example: "files", positionals: ["names..."], operation };
}

const NOTHING = "The project's .mcp.json, .vscode/mcp.json and .cursor/mcp.json have no server to import.";

function reportOn(entries: ServerEntry[], file: string, advice: Advice): string {
  const lines = [
    `Copied ${countOf(entries.length, "server")} to ${file}. Each needs approval before it starts.`,
    ...entries.map(({ name }) => `- ${advice.approve(name)}`),
    "Values were copied as they are: look for secrets before you commit the file.",
    "Remove the originals, or their client gets each tool twice.",
  ];
  return lines.join("\n");
}
