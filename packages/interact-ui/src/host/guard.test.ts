import { type OutgoingHttpHeaders, request } from "node:http";
import { postAnswer, routeOf } from "@neurospec/testing/page-api";
import { expect, test } from "vitest";
import { impatient, saying, startInbox } from "../../test/inbox.js";

const PNG = Buffer.from("89504e470d0a1a0a0000000d", "hex").toString("base64");

async function openQuestion() {
  const { ask, url } = startInbox();
  const { request_id } = await ask({ message: "Proceed?", predefined_options: ["Yes", "No"] }, impatient);
  return { id: request_id, url: await url(), result: () => ask({ request_id }, impatient) };
}

// Unlike fetch, this sends any Host header and any path as they are given.
function statusOf(url: string, method: string, headers: OutgoingHttpHeaders = {}, body = "", path?: string) {
  return new Promise<number | undefined>((resolve, reject) => {
    const options = { method, headers: { "content-type": "application/json", ...headers }, ...(path && { path }) };
    const sent = request(url, options, (response) => {
      resolve(response.statusCode);
      response.destroy();
    });
    sent.on("error", reject).end(method === "POST" ? body : undefined);
  });
}

test("every route checks Host and Origin, and all but the assets need the token", async () => {
  const { id, url, result } = await openQuestion();
  const body = JSON.stringify(saying("Yes"));
  const routes = ["/", "/api/events", "/api/waiting", "/assets/index.js"].map((path) => ["GET", path]);
  routes.push(...["answer", "dismiss", "draft"].map((action) => ["POST", `/api/questions/${id}/${action}`]));
  const foreign = [
    { host: "example.com" },
    { host: "127.0.0.1.example.com" },
    { origin: "https://example.com" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
  ];
  for (const [method = "", path = ""] of routes) {
    const route = routeOf(url, path);
    for (const headers of foreign) expect(await statusOf(route, method, headers, body), path).toBe(403);
    for (const tokenless of [route.replace(/\?.*/, ""), route.replace(/=.*/, "="), `${route}0`]) {
      expect(await statusOf(tokenless, method, {}, body), path).toBe(path.startsWith("/assets/") ? 200 : 401);
    }
  }
  expect((await result()).status).toBe("pending");
});

test("the page works through a forwarded port, under a strict policy, and serves only its own files", async () => {
  const { url } = await openQuestion();
  expect(await statusOf(url, "GET", { host: "localhost:9000", origin: "http://localhost:9000" })).toBe(200);
  const policy = (await fetch(url)).headers.get("content-security-policy");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
  expect(await statusOf(url, "GET", {}, "", "/assets/../cli.js")).toBe(404);
  expect(await statusOf(url, "GET", {}, "", "/assets/..%2fcli.js")).toBe(404);
});

test.each([
  ["an option that was never offered", { ...saying(""), selected: ["Maybe"] }],
  ["nothing", saying(" ")],
  ["no object", null],
  ["an empty image", { ...saying("x"), images: [{ media_type: "image/png", data: "" }] }],
  ["text for an image", { ...saying("x"), images: [{ media_type: "image/png", data: btoa("<svg/>") }] }],
  ["eleven images", { ...saying("x"), images: Array(11).fill({ media_type: "image/png", data: PNG }) }],
])("an answer with %s is refused, and the question stays open", async (_name, answer) => {
  const { id, url, result } = await openQuestion();
  expect(await postAnswer(url, id, answer)).toBe(400);
  expect((await result()).status).toBe("pending");
});

test("an oversized or broken body is refused, and the question can still be answered", async () => {
  const { id, url, result } = await openQuestion();
  const route = routeOf(url, `/api/questions/${id}/answer`);
  expect(await statusOf(route, "POST", { "content-length": 2_000_000 }, "{")).toBe(413);
  expect(await statusOf(route, "POST", {}, "{")).toBe(400);
  const answer = { text: "", selected: ["No", "Yes", "No"], images: [{ media_type: "image/gif", data: PNG }] };
  expect(await postAnswer(url, id, answer)).toBe(204);
  expect(await result()).toMatchObject({
    user_input: null,
    selected_options: ["Yes", "No"],
    images: [{ media_type: "image/png", data: PNG }],
  });
});
