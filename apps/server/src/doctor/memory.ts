import { countOf } from "@neurospec/base/budget";
import { type Check, ok, warning } from "./check.js";

const MAX_PROBLEMS = 10;

export const memory: Check = {
  name: "Memory",
  fix: "Make the file readable, or restore it from version control.",
  async run({ root, folders }) {
    const { MemoryStore } = await import("@neurospec/memory-store");
    const { entries, problems } = new MemoryStore({ root, folders }).read();
    const shown = problems.slice(0, MAX_PROBLEMS).map(({ file, line, reason }) => `${file}:${line}: ${reason}`);
    if (problems.length > MAX_PROBLEMS) shown.push(`and ${problems.length - MAX_PROBLEMS} more`);
    const served = countOf(entries.length, "entry", "entries");
    if (problems.length === 0) return [ok(served)];
    const detail = [`${served}, and ${countOf(problems.length, "line")} that cannot be used:`, ...shown].join("\n");
    return [warning(detail, "Correct or remove those lines in an editor.")];
  },
};
