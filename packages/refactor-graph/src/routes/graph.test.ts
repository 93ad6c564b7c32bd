import { expect, test } from "vitest";
import { contents, project, SYNTAX_ONLY } from "../../test/project.js";

const shop = {
  "server/app.js": `import express from "express";
import { removeOrder } from "./store.js";
const app = express();
function show(request, response) {}
app.get("/api/orders/:id", show);
app.delete("/api/orders/:id", (request) => removeOrder(request.params.id));
app.get("/api/stock", function stock() {});
app.get("*", function fallback() {});
`,
  "server/store.js": "export function removeOrder(id) {}\n",
  "web/orders.ts": `export const load = (id: number) => fetch(\`/api/orders/\${id}\`);
export function cancel(id: number) {
  return fetch(\`/api/orders/\${id}\`, { method: "DELETE" });
}
export const send = (id: number, method: string) => fetch(\`/api/orders/\${id}\`, { method });
export const onClick = () => cancel(7);
`,
};

const placesOf = (all: { path: string; line: number }[]) => all.map(({ path, line }) => `${path}:${line}`);

test("a handler is used by its requests, each marked with the framework, and by their callers", async () => {
  const { dependants, unverified, routes } = await project(shop, SYNTAX_ONLY).impact({ symbol: "show" });
  expect(routes).toEqual([
    { method: "GET", url: "/api/orders/:id", framework: "Express", path: "server/app.js", line: 5 },
  ]);
  expect(dependants).toMatchObject([
    { path: "server/app.js", line: 5, framework: undefined },
    { path: "web/orders.ts", line: 1, within: "load", framework: "Express", route: "GET /api/orders/:id" },
  ]);
  expect(unverified).toMatchObject([{ path: "web/orders.ts", line: 5, reason: "its method is not known" }]);
});

test("the walk goes on through a handler without a name", async () => {
  const { dependants } = await project(shop, SYNTAX_ONLY).impact({ symbol: "removeOrder", depth: 3 });
  expect(dependants.filter(({ kind }) => kind === "call").map(({ depth, within }) => [depth, within])).toEqual([
    [1, "DELETE /api/orders/:id"],
    [2, "cancel"],
    [3, "onClick"],
  ]);
});

test("callees and paths cross a request, and one in doubt stays so", async () => {
  const refactorer = project(shop, SYNTAX_ONLY);
  const { dependencies } = await refactorer.impact({ symbol: "load", direction: "dependencies" });
  expect(dependencies).toMatchObject([{ uses: { name: "show" }, framework: "Express" }]);
  const stepsOf = async (symbol: string, to: string) =>
    (await refactorer.impact({ symbol, to })).paths?.map((path) =>
      path.map(({ uses, isUnverified }) => `${uses.name}${isUnverified ? "?" : ""}`),
    );
  expect(await stepsOf("onClick", "removeOrder")).toEqual([["cancel", "DELETE /api/orders/:id", "removeOrder"]]);
  expect(await stepsOf("send", "removeOrder")).toEqual([["DELETE /api/orders/:id?", "removeOrder"]]);
  expect(await stepsOf("load", "removeOrder")).toEqual([]);
  expect(await stepsOf("onClick", "DELETE /api/orders/7")).toEqual([["cancel", "DELETE /api/orders/:id"]]);
  expect(await stepsOf("DELETE /api/orders/:id", "removeOrder")).toEqual([["removeOrder"]]);
});

test("a route is found however it is written", async () => {
  const refactorer = project(shop, SYNTAX_ONLY);
  const spellings = [
    "get /api/orders/{orderId}",
    "GET /api/orders/<int:pk>/",
    "GET api/orders/[id]",
    " GET http://localhost:3000/api/orders/7?full=1 ",
  ];
  for (const symbol of spellings)
    expect((await refactorer.impact({ symbol })).symbols, symbol).toMatchObject([{ name: "show" }]);
  const both = await refactorer.impact({ symbol: "/api/orders/7", depth: 1 });
  expect(both.status).toBe("analysed");
  expect(both.routes?.map(({ method }) => method)).toEqual(["GET", "DELETE"]);
  expect(placesOf(both.dependants)).toEqual(["web/orders.ts:1", "web/orders.ts:3"]);
  expect(placesOf(both.unverified)).toEqual(["web/orders.ts:5"]);
});

test("an unknown route is an error with the routes near it", async () => {
  const refactorer = project(shop, SYNTAX_ONLY);
  const hintFor = (symbol: string) => refactorer.impact({ symbol }).catch(({ code, hint }) => `${code} ${hint}`);
  expect(await hintFor("PUT /api/orders/7")).toMatch(/^unknown_symbol Near routes: GET \/api\/orders\/:id, DELETE /);
  expect(await hintFor("GET /api/stocks")).toMatch(/^unknown_symbol Near routes: GET \/api\/stock,/);
  await expect(project({ "a.js": "export const a = 1;" }).impact({ symbol: "GET /a" })).rejects.toMatchObject({
    hint: expect.stringContaining("No route of a known web framework"),
  });
});

test("a route that nothing requests is not called unused", async () => {
  const { dependants, gaps } = await project(shop, SYNTAX_ONLY).impact({ symbol: "GET /api/stock" });
  expect(dependants).toEqual([]);
  expect(gaps).toEqual([expect.stringContaining("from outside this project")]);
});

const server = (routes: string) => `const express = require("express");\nconst app = express();\n${routes}\n`;

test.each([
  [
    "a router that nothing mounts",
    { "a.js": server('express.Router().get("/orders", () => {});') },
    'fetch("/orders")',
    "unverified",
  ],
  [
    "a prefix from a setting",
    { "a.js": server('const r = express.Router();\nr.get("/orders", () => {});\napp.use(config.get("prefix"), r);') },
    'fetch("/api/orders")',
    "confirmed",
  ],
  [
    "an earlier route that takes it",
    { "a.js": server('app.get("/:kind", () => {});\napp.get("/orders", () => {});') },
    'fetch("/orders")',
    "unverified",
  ],
  [
    "two servers",
    { "a/a.js": server('app.get("/orders", () => {});'), "b/b.js": server('app.get("/orders", () => {});') },
    'fetch("/orders")',
    "unverified",
  ],
  [
    "a proxy that is not seen",
    { "a.js": server('app.get("/orders", () => {});') },
    'fetch("/api/orders")',
    "unverified",
  ],
  [
    "a proxy in a config",
    {
      "a.js": server('app.get("/orders", () => {});'),
      "vite.config.js": 'export default { rewrite: (p) => p.replace(/^\\/dev-api/, "") };',
    },
    'fetch("/dev-api/orders")',
    "confirmed",
  ],
  [
    "a base URL from the environment",
    { "a.js": server('app.get("/api/orders", () => {});') },
    'axios.create({ baseURL: env.VITE_API_URL }).get("/orders")',
    "confirmed",
  ],
  [
    "a base URL for every call",
    { "a.js": server('app.get("/shop/orders", () => {});'), "main.js": 'axios.defaults.baseURL = "/shop";' },
    'axios.get("/orders")',
    "confirmed",
  ],
  [
    "a client in a field, called by a method's name",
    { "a.js": server('app.get("/shop/orders", () => {});') },
    'class Http { client = ky.create({ prefixUrl: "/shop" }); send(method, url) { return this.client[method](url); } } new Http().send("get", "orders")',
    "confirmed",
  ],
  [
    "an endpoint of RTK Query",
    { "a.js": server('app.get("/shop/orders", () => {});'), "api.js": 'fetchBaseQuery({ baseUrl: "/shop" });' },
    'builder.query({ query: () => ({ url: "/orders" }) })',
    "confirmed",
  ],
  [
    "a value for a fixed word",
    { "a.js": server('app.get("/api/orders", () => {});') },
    'fetch("/api/" + kind)',
    "unverified",
  ],
  [
    "a method that is set later",
    { "a.js": server('app.get("/orders", () => {});') },
    'const init = {}; init.method = "POST"; fetch("/orders", init)',
    "neither",
  ],
  [
    "a route of a test",
    { "a.js": server('app.get("/orders", () => {});') },
    'function mount(server) { server.get("/orders", list); }',
    "unverified",
  ],
  ["a mock", { "a.js": server('app.get("/orders", () => {});') }, 'http.get("/orders", () => [])', "unverified"],
  [
    "CRLF and a BOM",
    { "a.js": `\uFEFF${server('app.get("/orders", () => {});').replaceAll("\n", "\r\n")}` },
    'fetch("/orders")',
    "confirmed",
  ],
])("a request with %s", async (_, files, request, verdict) => {
  const refactorer = project({ ...files, "web/client.js": `${request};` }, SYNTAX_ONLY);
  const { url } = (await refactorer.routes()).routes.at(-1) ?? {};
  const { dependants, unverified } = await refactorer.impact({ symbol: `GET ${url}` });
  expect({ confirmed: placesOf(dependants), unverified: placesOf(unverified) }).toEqual({
    confirmed: verdict === "confirmed" ? ["web/client.js:1"] : [],
    unverified: verdict === "unverified" ? ["web/client.js:1"] : [],
  });
});

test("values that lead back to themselves end", async () => {
  const routes =
    'const a = express.Router(), b = express.Router();\na.use("/a", b);\nb.use("/b", a);\napp.use(a);\nb.get("/x", () => {});';
  const client =
    "const one = () => two() + '/x', two = () => one();\nfunction go(url) { return go(url); }\nfetch(one());\ngo('/a/x');";
  const refactorer = project({ "a.js": server(routes), "c.js": client }, SYNTAX_ONLY);
  expect(placesOf((await refactorer.impact({ symbol: "GET /a/x" })).unverified)).toContain("c.js:4");
});

test("the links to a Flask endpoint are renamed with its function, and those of a namesake are not", async () => {
  const views = (name: string, view: string) =>
    `from flask import Blueprint\nbp = Blueprint("${name}", __name__)\n@bp.get("/${name}")\ndef ${view}():\n    return "show"\n`;
  const page = (view: string) => `<a href="{{ url_for('posts.${view}') }}">show</a> {{ url_for("tags.show") }}`;
  const files = (view: string) => ({
    "posts.py": views("posts", view),
    "tags.py": views("tags", "show"),
    "page.html": page(view),
  });
  const refactorer = project(files("show"), SYNTAX_ONLY);
  await refactorer.rename({ symbol: "show", path: "posts.py", newName: "view" });
  expect(contents(refactorer.root)).toEqual(files("view"));
});
