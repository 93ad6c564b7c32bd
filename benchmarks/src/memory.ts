// pnpm bench memory [quality | speed] [--misses]
import { parseArgs } from "node:util";
import { measureQuality } from "./memory/quality.js";
import { measureSpeed } from "./memory/speed.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { misses: { type: "boolean" } } });
const [part] = positionals;

if (part !== "speed") await measureQuality(values.misses === true);
if (part !== "quality") await measureSpeed();
