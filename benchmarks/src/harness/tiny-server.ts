const SCRIPT = `require("readline").createInterface(process.stdin).on("line", (line) => {
  const { id, params } = JSON.parse(line);
  const tools = [{ name: "echo", inputSchema: { type: "object" } }];
  const content = [{ type: "text", text: JSON.stringify(params?.arguments ?? {}) }];
  const result = { ...params, capabilities: { tools: {} }, serverInfo: { name: "tiny", version: "1" }, tools, content };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
})`;

/** The entry of an MCP server that starts at once, so that what is measured is us. Its `echo` gives back its arguments. */
export const TINY_SERVER: { name: string; command: string; args: string[] } = {
  name: "tiny",
  command: process.execPath,
  args: ["-e", SCRIPT],
};
