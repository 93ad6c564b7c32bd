// The least that a server on the same SDK can do, as a yardstick for start-up.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

await new Server({ name: "bare", version: "1.0.0" }).connect(new StdioServerTransport());
