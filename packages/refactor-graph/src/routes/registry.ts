import type { Snapshot } from "../project/snapshot.js";
import { nextRouteOf } from "./frameworks/next-files.js";

/** The URL that a file serves by its place alone, such as `/api/orders/[id]`. The file need not exist yet. */
export function urlOfFile(snapshot: Snapshot, path: string): { framework: string; url: string } | undefined {
  const route = nextRouteOf(snapshot, path);
  return route && { framework: "Next.js", url: route.pattern };
}
