import { startServer } from "@neurospec/testing/client";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";

test("search, the overview and impact know a project's routes, also just after an edit", async () => {
  const cwd = scratchFolder({
    "package.json": '{ "dependencies": { "next": "^15.0.0" } }',
    "src/app/api/orders/route.ts": "export async function POST(request: Request) {\n  return request.json();\n}\n",
    "src/lib/checkout.ts": "export function checkout() {\n  return fetch('/api/orders', { method: 'post' });\n}\n",
  });
  const server = await startServer({ cwd });
  const search = async (args: Record<string, string>) => (await server.call("search", args)).text;
  const filesIn = (text: string) => text.match(/(?<=📄 `)[^`]+/g);
  const route = "Route: POST /api/orders (Next.js) at src/app/api/orders/route.ts:1";

  expect(await search({})).toContain("## HTTP routes (1, Next.js)\n- POST /api/orders src/app/api/orders/route.ts:1");
  expect(await search({ path: "src/lib" })).not.toContain("HTTP routes");
  const found = await search({ query: "POST /api/orders" });
  expect(found).toContain(route);
  expect(filesIn(found)).toEqual(["src/app/api/orders/route.ts", "src/lib/checkout.ts"]);
  expect(filesIn(await search({ query: "/api/orders", mode: "symbol" }))).toEqual(["src/app/api/orders/route.ts"]);
  expect(await search({ query: "/api/order", mode: "symbol" })).toContain("Near routes: POST /api/orders");
  expect(await search({ query: "/check.ut/" })).toContain("1 matching line");

  const impact = await server.call("neurospec_graph_impact_analysis", { symbol_name: "POST" });
  expect(impact.text).toContain(route);
  expect(impact.text).toContain("- src/lib/checkout.ts:2 in checkout (Next.js): ");

  writeFiles(cwd, { "src/app/api/orders/[id]/route.ts": "export const DELETE = () => new Response();\n" });
  expect(await search({ query: "/api/orders/7" })).toContain("Route: DELETE /api/orders/:id (Next.js)");
});
