import { countOf } from "@neurospec/base/budget";
import type { Explanation, IndexStatus } from "../indexing/status.js";

export function renderStatus({ root, location, bytes, files, lines, skipped, unparsed }: IndexStatus): string {
  const reasons = Object.entries(skipped).map(([reason, count]) => `${count} ${reason}`);
  return [
    `Root: ${root}`,
    `Indexed: ${countOf(files, "file")}, ${countOf(lines, "line")}`,
    ...(reasons.length > 0 ? [`Skipped: ${reasons.sort().join(", ")}`] : []),
    ...(unparsed > 0 ? [`Indexed as plain text: ${countOf(unparsed, "file")} that took too long to parse`] : []),
    `Index: ${location} (${(bytes / 1e6).toFixed(1)} MB)`,
  ].join("\n");
}

export function renderExplanation({ root, path, indexed, reason }: Explanation): string {
  return `Root: ${root}\n${path || "."} is ${indexed ? "indexed" : `not indexed: ${reason}`}.`;
}
