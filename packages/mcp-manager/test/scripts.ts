import { fileURLToPath } from "node:url";

const pathOf = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const cliScript: string = pathOf("../bin/neurospec-mcp.js");
export const everythingScript: string = pathOf("../node_modules/@modelcontextprotocol/server-everything/dist/index.js");
export const filesystemScript: string = pathOf("../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
export const loopbackOnly: string = new URL("loopback-only.js", import.meta.url).href;
