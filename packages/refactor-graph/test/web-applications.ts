// The small applications in `web/`, one for each web framework. `--- path` starts a file. `--- ROUTES` lists each route with
// its handler, and a line of code that ends in `=> ROUTE` requests that route, while one with `?> ROUTE` may.
import { readdirSync, readFileSync } from "node:fs";

export interface WebApplication {
  name: string;
  files: Record<string, string>;
  /** A handler without a name is `-`. */
  routes: { route: string; handler: string }[];
  renames: { symbol: string; path: string; line?: number; status: string }[];
}

const FOLDER = new URL("./web/", import.meta.url);

export const webApplications: WebApplication[] = readdirSync(FOLDER).map((file) => {
  const [own = ""] = readFileSync(new URL(file, FOLDER), "utf8").replaceAll("\r\n", "\n").split("--- JUDGE");
  const sections = Array.from(
    own.matchAll(/^--- (.+)\n((?:(?!--- ).*\n)*)/gm),
    ([, head = "", body = ""]) => [head, body] as const,
  );
  const table = sections.find(([head]) => head === "ROUTES")?.[1] ?? "";
  return {
    name: file.replace(".txt", ""),
    files: Object.fromEntries(sections.filter(([head]) => !/^(?:ROUTES|RENAME )/.test(head))),
    routes: Array.from(table.matchAll(/^(.+) (\S+)$/gm), ([, route = "", handler = ""]) => ({ route, handler })),
    renames: Array.from(
      own.matchAll(/^--- RENAME (\w+) (\S+?)(?::(\d+))? (\w+)$/gm),
      ([, symbol = "", path = "", line, status = ""]) => ({
        symbol,
        path,
        line: line ? Number(line) : undefined,
        status,
      }),
    ),
  };
});
