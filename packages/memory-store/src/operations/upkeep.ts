// What only people do, from the command line: restore, export and import.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { invalidArgument } from "@neurospec/base/arguments";
import { countOf } from "@neurospec/base/budget";
import { defineOperation, type Operation } from "@neurospec/base/operation";
import { z } from "zod";
import { CATEGORIES, SCOPES } from "../entries/entry.js";
import { EXPORT_VERSION, toMarkdown } from "../exchange/markdown-export.js";
import { projectLine } from "./render.js";
import { asItem, asRow, TABLE_HEADER } from "./show-entries.js";
import type { StoreFor } from "./stores.js";

const shared = {
  annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
  rootArgument: "project_path",
  uncut: true,
} as const;

export function restoreOperation(storeFor: StoreFor): Operation {
  return defineOperation({
    ...shared,
    name: "restore",
    title: "Restore",
    description: "Bring back a deleted entry or what an update replaced, or list those",
    input: z.object({
      id: z.string().optional().describe("The entry. Without it, what can be restored is listed"),
      revision: z.int().min(1, "must be 1 or more").optional().describe("The earlier version to go back to"),
    }),
    async run({ id, revision }, { root, signal }) {
      const store = await storeFor(await root());
      if (id === undefined) {
        if (revision) throw invalidArgument("A revision needs the id of its entry.");
        return { deleted: store.deleted(), replaced: store.replaced(), root: store.root };
      }
      const entry = await (revision ? store.revert(id, revision, { signal }) : store.restore(id, { signal }));
      return { entry, root: store.root };
    },
    render(result) {
      if (result.entry) return ["Restored:", asItem(result.entry), projectLine(result.root)].join("\n");
      const deleted = result.deleted.map((entry) => asRow(entry));
      const replaced = result.replaced.map((entry) => `${String(entry.revision).padEnd(8)}  ${asRow(entry)}`);
      return [
        ...(deleted.length > 0 ? [TABLE_HEADER, ...deleted] : ["No deleted entries."]),
        ...(replaced.length > 0 ? ["", "Replaced by updates:", `REVISION  ${TABLE_HEADER}`, ...replaced] : []),
        projectLine(result.root),
      ].join("\n");
    },
  });
}

export function exportOperation(storeFor: StoreFor): Operation {
  return defineOperation({
    ...shared,
    name: "export",
    title: "Export",
    description: "Print the entries as Markdown, or as JSON with --json",
    input: z.object({ scope: z.enum(SCOPES).optional().describe("Only this scope. Default: both") }),
    annotations: { ...shared.annotations, readOnlyHint: true },
    async run({ scope }, { root }) {
      const { entries, problems } = (await storeFor(await root())).read();
      return { version: EXPORT_VERSION, entries: entries.filter((entry) => !scope || entry.scope === scope), problems };
    },
    render({ entries, problems }) {
      const gap = `\n\n> Not exported: ${countOf(problems.length, "unreadable line")}, which \`list\` names.`;
      return toMarkdown(entries) + (problems.length > 0 ? gap : "");
    },
  });
}

export function importOperation(storeFor: StoreFor): Operation {
  return defineOperation({
    ...shared,
    name: "import",
    title: "Import",
    description: "Add the entries of an export or a memory.jsonl, or the bullet points of a file such as AGENTS.md",
    input: z.object({
      file: z.string().min(1).describe("The file, which is only read. Looked for in this folder, then in the project"),
      category: z.enum(CATEGORIES).default("rule").describe("The category for bullet points"),
      scope: z.enum(SCOPES).optional().describe("Put every entry in this scope. Default: its own, or project"),
      dry_run: z.boolean().default(false).describe("Only show what would be added"),
    }),
    async run({ file, category, scope, dry_run: dryRun }, { root, signal }) {
      const store = await storeFor(await root());
      const path = existsSync(file) ? resolve(file) : resolve(store.root ?? "", file);
      const { readImport } = await import("../exchange/read-import.js");
      const entries = readImport(path, category).map((entry) => ({ ...entry, scope: scope ?? entry.scope }));
      return { file: path, dryRun, additions: await store.import(entries, { dryRun, signal }), root: store.root };
    },
    render({ file, dryRun, additions, root }) {
      const items = (wanted: string) =>
        additions.flatMap(({ status, entry }) => (status === wanted ? asItem(entry) : []));
      const [added, repeats, conflicts] = [items("added"), items("repeat"), items("conflict")];
      return [
        `${dryRun ? "Would import" : "Imported"} ${countOf(added.length, "entry", "entries")} from ${file}.`,
        ...added,
        ...(repeats.length > 0 ? [`${repeats.length} already remembered.`] : []),
        ...(conflicts.length > 0
          ? ["Left as they are, though the file has other content for them:", ...conflicts]
          : []),
        projectLine(root),
      ].join("\n");
    },
  });
}
