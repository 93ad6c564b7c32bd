import { countOf } from "@neurospec/base/budget";
import type { ServerStatus } from "@neurospec/mcp-manager";
import { type Check, type Finding, ok, REINSTALL, warning } from "./check.js";

const CONNECT_TIMEOUT_MS = 15_000;

/** Starts what the server would start, and so nothing that still needs approval. */
export const mcpServers: Check = {
  name: "MCP server",
  fix: REINSTALL,
  async run({ root, folders, env, version, signal }) {
    const { McpManager } = await import("@neurospec/mcp-manager");
    const manager = new McpManager({ root, folders, env, host: { name: "neurospec", version } });
    try {
      await manager.connect({ timeoutMs: CONNECT_TIMEOUT_MS, signal });
      const { servers, problems } = manager.status();
      const findings = [...problems.map((problem) => warning(problem, "Correct the file.")), ...servers.map(findingOn)];
      return findings.length > 0 ? findings : [ok("none is configured")];
    } finally {
      await manager.close();
    }
  },
};

function findingOn({ name, state, file, toolCount, error, warnings }: ServerStatus): Finding {
  const summary = `${name}: ${state === "ready" ? countOf(toolCount, "tool") : state}`;
  if (state === "needs approval") return warning(summary, `Run \`neurospec mcp approve ${name}\` if you trust it.`);
  if (state === "needs sign-in") return warning(summary, `Run \`neurospec mcp login ${name}\`.`);
  if (state === "disabled" || state === "skipped") return ok(summary);
  if (state !== "ready") return warning([summary, error ?? []].flat().join("\n"), `Check its entry in ${file}.`);
  return warnings.length === 0 ? ok(summary) : warning([summary, ...warnings].join("\n"), "Tell its authors.");
}
