// A stdio MCP server that misbehaves as its first argument, a JSON object, tells it to.
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const plan = JSON.parse(process.argv[2] ?? "{}");
const record = (event) => plan.log && appendFileSync(plan.log, `${event}\n`);
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const text = (value) => ({
  content: [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) }],
});
const define = (tool) => (typeof tool === "string" ? { name: tool, inputSchema: { type: "object" } } : tool);
const tools = (plan.tools ?? ["echo"]).map(define);

record(`start ${process.pid}`);
if (plan.banner) process.stdout.write('Listening on stdio!\n{"level":"info"}\n');
if (plan.stderr) writeFileSync(2, `${plan.stderr.replace("$TOKEN", process.env.TOKEN)}\n`);
if (plan.exit || (plan.exitUnless && !existsSync(plan.exitUnless))) process.exit(3);
if (plan.stubborn) {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1000);
  const script = 'process.on("SIGTERM", () => {}); console.log("up"); setInterval(() => {}, 1000)';
  for (const detached of plan.stubborn === "also detached" ? [false, true] : [false]) {
    const grandchild = spawn(process.execPath, ["-e", script], { detached, stdio: ["ignore", "pipe", "inherit"] });
    await new Promise((resolve) => grandchild.stdout.once("data", resolve));
    record(`start ${grandchild.pid}`);
  }
}
while (plan.waitFor && !existsSync(plan.waitFor)) await new Promise((resolve) => setTimeout(resolve, 20));

const behaviours = {
  crash() {
    writeFileSync(2, "out of memory\n");
    process.exit(9);
  },
  hang: () => undefined,
  pay() {
    const elicitations = [{ mode: "url", elicitationId: "1", message: "Sign in.", url: "https://pay.invalid/start" }];
    throw Object.assign(new Error("A page must be opened"), { code: -32042, data: { elicitations } });
  },
  inspect: ({ _meta }) => text({ env: process.env, args: process.argv.slice(3), cwd: process.cwd(), _meta }),
  grow() {
    tools.push(define("grown"));
    send({ method: "notifications/tools/list_changed" });
    return text("grew");
  },
  flood: () => text("x".repeat(11 * 1024 * 1024)),
  reply({ arguments: { result, steps = 0 }, _meta }) {
    for (let progress = 1; progress <= steps; progress++) {
      const params = { progressToken: _meta?.progressToken, progress, total: steps, message: `step ${progress}` };
      send({ method: "notifications/progress", params });
    }
    return result;
  },
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: { listChanged: true } },
    serverInfo: { name: plan.name ?? "fake", version: "1" },
  }),
  "tools/list"({ cursor = "0" } = {}) {
    const end = Number(cursor) + (plan.pageSize ?? tools.length);
    const last = plan.repeatCursor ? cursor : undefined;
    return { tools: tools.slice(Number(cursor), end), nextCursor: end < tools.length ? String(end) : last };
  },
  "tools/call"(params) {
    record(`call ${params.name}`);
    if (params.name === "refuse") throw new Error(`Bad token ${process.env.TOKEN}`);
    return (behaviours[params.name] ?? (() => text({ tool: params.name, args: params.arguments })))(params);
  },
  "notifications/cancelled": () => void record("cancelled"),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  try {
    const result = plan.silent ? undefined : methods[method]?.(params);
    if (id !== undefined && result !== undefined) send({ id, result });
  } catch (error) {
    send({ id, error: { code: error.code ?? -32602, message: error.message, data: error.data } });
  }
}
