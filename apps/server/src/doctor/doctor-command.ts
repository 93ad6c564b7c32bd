import { countOf } from "@neurospec/base/budget";
import type { Command } from "@neurospec/base/command";
import { defineOperation } from "@neurospec/base/operation";
import { optionalRoot } from "@neurospec/base/project-root";
import type { StateFolders } from "@neurospec/base/state-folders";
import { z } from "zod";
import type { NamedFinding } from "./examine.js";

interface Report {
  version: string;
  root: string | undefined;
  ok: boolean;
  checks: NamedFinding[];
}

const MARKS = { ok: "✓", warning: "!", failed: "✗" };

export function doctorCommand(folders: StateFolders, env: NodeJS.ProcessEnv, version: string): Command {
  const operation = defineOperation({
    name: "doctor",
    title: "Check the installation",
    description: "Check the installation, and say how to mend what is wrong",
    input: z.object({}),
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: true },
    rootArgument: "project_root",
    uncut: true,
    async run(_input, context): Promise<Report> {
      const root = await optionalRoot(context.root);
      const { examine } = await import("./examine.js");
      const checks = await examine({ root, folders, env, version, signal: context.signal });
      return { version, root, ok: checks.every(({ status }) => status !== "failed"), checks };
    },
    render,
    failed: ({ ok }) => !ok,
  });
  return { name: "doctor", summary: operation.description, example: "--root ~/code/shop", operation };
}

function render({ version, root, ok, checks }: Report): string {
  const width = Math.max(...checks.map(({ name }) => name.length)) + 2;
  const lines = checks.map(({ name, status, detail, fix }) => {
    const text = fix ? `${detail}\n→ ${fix}` : detail;
    return `${MARKS[status]} ${name.padEnd(width)}${text.replaceAll("\n", "\n".padEnd(width + 3))}`;
  });
  const count = (wanted: string) => checks.filter(({ status }) => status === wanted).length;
  const warnings = count("warning") > 0 ? `, with ${countOf(count("warning"), "warning")}` : "";
  const verdict = ok ? `NeuroSpec is ready${warnings}.` : `${countOf(count("failed"), "check")} failed.`;
  return [`NeuroSpec ${version}${root ? `, in ${root}` : ""}`, "", ...lines, "", verdict].join("\n");
}
