// Every MCP client spells a server differently. This module translates between their spellings and ours.
import { createHash } from "node:crypto";
import { invalidArgument, isRecord, snakeCase } from "@neurospec/base/arguments";
import { checkEntry, ENTRY_KEYS, type ServerEntry } from "./entry.js";

/** The keys that hold servers: ours and VS Code's, most clients', Zed's and opencode's. */
export const SECTIONS: string[] = ["servers", "mcpServers", "context_servers", "mcp"];

/** Every key of an entry that means something to us. */
export const KNOWN_KEYS: string[] = [
  ...ENTRY_KEYS,
  ...["serverUrl", "httpUrl", "environment", "transport", "enabled", "disabledTools"],
];

/** Other clients allow any key as a name. `Brave_Search` becomes `brave-search`. */
export function nameFromKey(key: string): string {
  const words: string[] = snakeCase(key).match(/[a-z0-9]+/g) ?? ["server"];
  // A name in Chinese keeps its identity as a hash.
  if (/\P{ASCII}/u.test(key)) words.push(createHash("sha256").update(key).digest("hex").slice(0, 6));
  return words.join("-");
}

export function readEntry(name: string | undefined, value: unknown): ServerEntry {
  if (!isRecord(value)) throw invalidArgument("A server must be an object.");
  const fields = Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null && field !== ""));
  const [command, ...words] = Array.isArray(fields.command) ? fields.command : [fields.command];
  return checkEntry({
    ...fields,
    name,
    command,
    args: words.length > 0 ? words.concat(fields.args ?? []) : fields.args,
    env: fields.env ?? fields.environment,
    url: fields.url ?? fields.serverUrl ?? fields.httpUrl,
    type: (fields.type ?? fields.transport) === "sse" ? "sse" : undefined,
    tier: typeof fields.tier === "string" ? fields.tier.trim().toLowerCase() : fields.tier,
    excludeTools: fields.excludeTools ?? fields.disabledTools,
    disabled: fields.enabled === false || fields.disabled || undefined,
  });
}

/** The fields of an entry as a map under `section` holds them, in a form that its own client reads too. */
export function spellForMap(section: string, { name: _name, ...fields }: ServerEntry): object {
  const { command, args = [], env, type, ...rest } = fields;
  if (section === "context_servers") return fields;
  if (section !== "mcp")
    return { type: type ?? (command ? "stdio" : "http"), command, args: fields.args, env, ...rest };
  const launch = command ? { type: "local", command: [command, ...args] } : { type: "remote", transport: type };
  return { ...launch, environment: env, ...rest };
}
