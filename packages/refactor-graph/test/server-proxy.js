// The real TypeScript server behind a proxy, which makes it behave as other servers do. PROXY chooses how:
//   versions, no-versions   It pushes diagnostics, first a stale list and then the true one, and cannot be asked for any.
//   hold                    It answers one request about diagnostics only when the file at RELEASE exists, and writes HELD.
import { spawn } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createMessageConnection, ErrorCodes, ResponseError } from "vscode-languageserver-protocol/node";

const PULL = "textDocument/diagnostic";
const { PROXY, REAL_SERVER, HELD, RELEASE } = process.env;
if (process.argv[2] === "--version") process.exit(0);

const child = spawn(REAL_SERVER, process.argv.slice(2), { stdio: ["pipe", "pipe", "ignore"] });
const server = createMessageConnection(child.stdout, child.stdin);
const client = createMessageConnection(process.stdin, process.stdout);
const pushes = PROXY !== "hold";

function push(uri, version, diagnostics) {
  const params = { uri, diagnostics, version: PROXY === "versions" ? version : undefined };
  client.sendNotification("textDocument/publishDiagnostics", params);
}

client.onRequest(async (method, params) => {
  if (method === PULL && pushes) throw new ResponseError(ErrorCodes.MethodNotFound, method);
  if (method === PULL && !existsSync(HELD)) {
    writeFileSync(HELD, "");
    while (!existsSync(RELEASE)) await sleep(10);
  }
  return server.sendRequest(method, params);
});
client.onNotification(async (method, params) => {
  server.sendNotification(method, params);
  const { uri, version } = params?.textDocument ?? {};
  if (!pushes || !/did(?:Open|Change)$/.test(method)) return;
  const report = await server.sendRequest(PULL, { textDocument: { uri } }).catch(() => undefined);
  push(uri, version - 1, []);
  if (report) push(uri, version, report.items);
});
server.onRequest((method, params) => client.sendRequest(method, params));
client.onClose(() => process.exit());
server.listen();
client.listen();
