// Runs MCP's conformance suite against the built server and gateway, on loopback. The suite needs Node 22.
// Usage: node run.js [server|client] [the suite's flags, such as --scenario ping]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";

const SUITE = "@modelcontextprotocol/conformance@0.1.16";
const near = (path) => fileURLToPath(new URL(path, import.meta.url));
const [side, ...flags] = process.argv.slice(2);

async function runSuite(...args) {
  const env = { ...process.env, NODE_OPTIONS: `--import=${new URL("loopback.js", import.meta.url)}` };
  const words = ["-y", SUITE, ...args, "--expected-failures", near("not-applicable.yml")];
  const [status] = await once(spawn("npx", words, { env, stdio: "inherit" }), "exit");
  if (status !== 0) process.exitCode = 1;
}

/** The suite calls tools and prompts by fixed names, and we offer them with a prefix. This adds it, and nothing else. */
function renamingProxy(target) {
  return createServer(async (request, response) => {
    const body = (await text(request)).replace(/"name":"test_/g, '"name":"mcp__f__test_');
    const headers = { ...request.headers, "content-length": Buffer.byteLength(body) };
    const onward = forward(target, { method: request.method, headers }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      pipeline(answer, response).catch(() => onward.destroy());
    });
    onward.on("error", () => response.destroy()).end(body);
  });
}

async function testServer() {
  const home = mkdtempSync(join(tmpdir(), "neurospec-conformance-"));
  const servers = [{ name: "f", command: process.execPath, args: [near("fixtures.js")], tier: "eager" }];
  mkdirSync(join(home, ".coding-agent"));
  writeFileSync(join(home, ".coding-agent/mcp.json"), JSON.stringify({ servers }));
  const env = { ...process.env, HOME: home, NEUROSPEC_HOME: home, BROWSER: "none" };
  const args = [near("../../apps/server/bin/neurospec.js"), "server", "--http", "0", "--no-auth"];
  const server = spawn(process.execPath, args, { cwd: home, env });
  const [notice] = await once(createInterface(server.stderr), "line");
  const proxy = renamingProxy(notice.split(" ").at(-1)).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  await runSuite("server", "--url", `http://127.0.0.1:${proxy.address().port}/mcp`, ...flags);
  proxy.close().closeAllConnections();
  server.kill();
  await once(server, "exit");
  rmSync(home, { recursive: true, force: true });
}

if (side !== "client") await testServer();
if (side !== "server") {
  // A suite runs its scenarios all at once, which would spoil the one that times a reconnection.
  const suites = ["auth", "backcompat", "draft", "extensions"].map((name) => ["--suite", name]);
  const singles = ["initialize", "tools_call", "elicitation-sep1034-client-defaults", "sse-retry"];
  const runs = flags.length > 0 ? [flags] : [...suites, ...singles.map((name) => ["--scenario", name])];
  for (const chosen of runs) {
    await runSuite("client", "--command", `node ${near("client.js")}`, "--timeout", "180000", ...chosen);
  }
}
