// The gateway as the suite's client: it connects, signs in when told to, and calls every tool.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { McpManager } from "../../packages/mcp-manager/dist/index.js";

const MAX_SIGN_INS = 2;
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const byDocument = process.env.MCP_CONFORMANCE_SCENARIO === "auth/basic-cimd";
const clientId = byDocument ? "https://conformance-test.local/client-metadata.json" : context.client_id;

const home = mkdtempSync(join(tmpdir(), "neurospec-conformance-"));
const servers = [{ name: "suite", url: process.argv.at(-1) }];
mkdirSync(join(home, ".coding-agent"));
writeFileSync(join(home, ".coding-agent/mcp.json"), JSON.stringify({ servers }));
const onQuestion = async () => ({ action: "accept", content: {} });
const manager = new McpManager({ home, folders: { cache: home, data: home }, env: {}, onQuestion });

async function needsSignIn() {
  await manager.connect({ server: "suite" });
  const results = await Promise.all(manager.tools().map(({ name }) => manager.call(name, { a: 1, b: 2 })));
  return /needs.sign.in|sign-in failed/i.test(JSON.stringify([results, manager.status()]));
}

try {
  for (let count = 0; (await needsSignIn()) && count < MAX_SIGN_INS; count++) {
    await manager.login("suite", { open: (address) => fetch(address), clientId, clientSecret: context.client_secret });
  }
} finally {
  await manager.close();
  rmSync(home, { recursive: true, force: true });
}
