import { describe, expect, test } from "vitest";
import { openProject } from "../../test/project.js";

const filler = (count) => Array.from({ length: count }, (_, n) => `  step${n}();`).join("\n");

describe("Chinese", () => {
  const files = {
    "src/订单/退款.ts": "// 计算退款金额\nexport const a = 1;",
    "src/auth.ts": "export function authenticateUser(password) {}",
    "src/queue.ts": "export function enqueue(job) {}",
  };

  test.each(["退款", "退款金额", "refund退款", "退款金額", "款", "订单", "refund amount"])(
    "%s finds the Chinese comment",
    async (query) => {
      expect((await (await openProject(files)).paths(query))[0]).toBe("src/订单/退款.ts");
    },
  );

  test.each(["修复用户认证逻辑", "使用者認證"])(
    "%s finds English code, and the answer names the added terms",
    async (query) => {
      expect(await (await openProject(files)).ask({ query })).toMatch(
        /Added terms: .*认证 → auth[\s\S]*?📄 `src\/auth\.ts`/,
      );
    },
  );

  test("Japanese and Korean are found too", async () => {
    const { paths } = await openProject({ "ja.ts": "// ユーザーを認証する", "ko.ts": "// 사용자를 인증합니다" });
    expect([await paths("ユーザー"), await paths("사용자")]).toEqual([["ja.ts"], ["ko.ts"]]);
  });
});

test("a synonym finds a file, below the word itself", async () => {
  const { paths } = await openProject({
    "a.ts": "function scan(dir) {}",
    "b.ts": "function scan(directory) {}",
    "c.ts": "",
  });
  expect(await paths("directory")).toEqual(["b.ts", "a.ts"]);
});

test.each(["Cannot open the session store", "Error: Cannot open the session store for user 4711", "无法打开会话存储"])(
  "the line that holds the message %s comes first",
  async (query) => {
    const { search } = await openProject({
      "src/boot.ts": `function boot() {\n${filler(70)}\n  fail(\`Cannot open the session store for user \${id}\`, "无法打开会话存储");\n${filler(30)}\n}`,
      "src/session-store.ts":
        "export class SessionStore {\n  // 会话 存储 打开\n  openSession(user) { throw new Error() }\n}",
      "CHANGELOG.md": `# 1.1\n- Fixed ${query}\n- Again ${query}`,
    });
    const [first] = (await search(query)).hits;
    expect([first.path, first.code]).toEqual(["src/boot.ts", expect.stringContaining("Cannot open")]);
  },
);

test("tests and changelogs rank below source unless they are asked for", async () => {
  const text = "function retryUpload() { backoff() }";
  const { paths } = await openProject({
    "src/upload.ts": text,
    "src/upload.test.ts": text,
    "CHANGELOG.md": "# retry upload with backoff",
  });
  expect(await paths("upload retry backoff")).toEqual(["src/upload.ts", "src/upload.test.ts", "CHANGELOG.md"]);
  expect((await paths("tests for upload retry"))[0]).toBe("src/upload.test.ts");
  expect((await paths("changelog retry backoff"))[0]).toBe("CHANGELOG.md");
});

test.each(["parseHeader", "parse_header", "parseHaeder", "prase header", "where is `parseHeader` defined"])(
  "%s finds the definition before its uses",
  async (query) => {
    const { search } = await openProject({
      "src/wire.ts": `function other() {\n${filler(40)}\n}\nexport function parseHeader() {}`,
      "src/server.ts": `import { parseHeader } from "./wire";\n${"parseHeader();\n".repeat(20)}`,
    });
    expect((await search(query)).hits[0]).toMatchObject({ path: "src/wire.ts", location: ["parseHeader"] });
  },
);

test("the snippet is the answering part of a long function, not the imports", async () => {
  const { search } = await openProject({
    "a.ts": `import { expireToken } from "./b";\n\n\nfunction run() {\n${filler(100)}\n  if (stale) expireToken();\n${filler(100)}\n}`,
  });
  expect((await search("expire stale token")).hits[0].code).toContain("if (stale)");
});

test("a Rust file's own tests are shown only when they are asked for", async () => {
  const { search } = await openProject({
    "a.rs":
      "fn expand(name: &str) {\n    run(name);\n}\n\nmod tests {\n    use super::*;\n\n    fn expand_name() {\n        expand(name);\n    }\n}",
  });
  expect((await search("expand name")).hits[0].location).toEqual(["expand"]);
  expect((await search("tests for expand name")).hits[0].location).toEqual(["tests", "expand_name"]);
});

test("a message of common words is found among many files that are about them", async () => {
  const about = Array.from({ length: 100 }, (_, n) => [
    `src/cancel/cancel${n}.ts`,
    "export function cancel() {\n  cancelAll();\n}",
  ]);
  const thrower = `function wait() {\n${filler(200)}\n  throw new Error("should not be canceled");\n}`;
  const { search } = await openProject({ ...Object.fromEntries(about), "src/wait.ts": thrower });
  for (const query of ["should not be canceled", "Uncaught TypeError: should not be canceled"]) {
    expect((await search(query)).hits[0]).toMatchObject({
      path: "src/wait.ts",
      code: expect.stringContaining("throw"),
    });
  }
});

test.each(["CHANGELOG.md", "README.md", "src/park.test.ts"])(
  "%s does not outrank the code by repeating the query",
  async (path) => {
    const query = "fix thread parking on WebAssembly";
    const { paths } = await openProject({
      [path]: `// ${query}`,
      "src/park.ts": "export function parkThread() {\n  if (!isWebAssembly) wait();\n}",
    });
    expect(await paths(query)).toEqual(["src/park.ts", path]);
  },
);

test.each([
  ["editable?", "app/issue.rb"],
  ["Issue#save!", "app/issue.rb"],
  ["Shop\\Repos\\Pages::publish", "src/Repo.php"],
  ["$revisions", "src/Repo.php"],
])("the name %s finds its definition first", async (query, path) => {
  const { paths } = await openProject({
    "app/issue.rb": "class Issue\n  def editable?; end\n  def save!; end\nend",
    "app/editable.rb": "class Issue\n  # Saves an editable issue.\n  def save; editable; end\nend",
    "src/Repo.php": "<?php namespace Shop\\Repos;\nclass Pages { public $revisions; function publish() {} }",
    "src/publish.php": "<?php use Shop\\Repos\\Pages;\n(new Pages)->publish($revisions);",
  });
  expect((await paths(query))[0]).toBe(path);
});

test("a README that quotes the query comes just after the code, though the code has other words", async () => {
  const { paths } = await openProject({
    "README.md": `# Shop\n\n${"A line about something else.\n".repeat(60)}\nTry \`search "修复用户认证逻辑"\`.`,
    "src/auth.ts": `export function authenticateUser(user) {\n${filler(20)}\n}`,
    "src/profile.ts": "export function show(user) {}",
  });
  expect(await paths("修复用户认证逻辑")).toEqual(["src/auth.ts", "README.md", "src/profile.ts"]);
});

test("a header whose comment happens to be the question does not outrank the implementation", async () => {
  const { paths } = await openProject({
    "util.h": `${filler(40).replaceAll("  step", "void step")}\n/* A secure random number source. */\nvoid seed(void);`,
    "random.c": `int secure_random(int number) {\n  source();\n${filler(20)}\n}`,
  });
  expect(await paths("secure random number source")).toEqual(["random.c", "util.h"]);
});

test("a sentence pasted from a guide finds that guide, though no code is about it", async () => {
  const query = "ask your administrator for a second key";
  const { paths } = await openProject({
    "docs/access.md": `# Access\n\nIf it is lost, ${query}.`,
    "docs/keys.md": "# Administrator keys\n\nThe administrator has a key.",
    "src/sort.ts": "export function sort(rows) {}",
  });
  expect((await paths(query))[0]).toBe("docs/access.md");
});

describe("the code that does a job comes before code that only names it", () => {
  test.each([
    ["ring_push", "src/queue.c"],
    ["how are ring items pushed", "src/queue.c"],
    ["Shop::Response", "lib/shop/response.rb"],
    ["Priced", "lib/priced.rb"],
  ])("%s", async (query, path) => {
    const { paths } = await openProject({
      "include/api.h": "/* Pushes an item onto the ring. */\nint ring_push(struct ring *ring, void *item);",
      "src/queue.c": `int ring_push(struct ring *ring, void *item) {\n${filler(20)}\n}`,
      "lib/shop/response.rb": `module Shop\n  class Response\n    def finish\n${filler(10)}\n    end\n  end\nend`,
      "lib/shop/response/json.rb": `module Shop\n  class Response\n    class Json\n      def parse_response(response)\n${filler(40)}\n      end\n    end\n  end\nend`,
      "lib/priced.rb": `module Priced\n  def total\n${filler(10)}\n  end\nend`,
      "lib/cart.rb": `class Cart\n  def priced\n${filler(10)}\n  end\nend`,
    });
    expect((await paths(query))[0]).toBe(path);
  });
});

test("a file gains from being named where the question's words are, without an import", async () => {
  const body = `  def run(job)\n${filler(5)}\n  end\nend`;
  const { paths } = await openProject({
    "lib/janitor.rb": `class Janitor\n${body}`,
    "lib/archive.rb": `class Archive\n${body}`,
    "docs/upkeep.md": "# Upkeep\n\nThe Janitor evicts each stale job.",
  });
  expect((await paths("evict a stale job")).filter((path) => path.startsWith("lib/"))).toEqual([
    "lib/janitor.rb",
    "lib/archive.rb",
  ]);
});

test.each([
  ["pruning", "Pruner"],
  ["water mark", "watermark"],
  ["on_ready water-mark", "watermark"],
])("%s finds %s", async (query, name) => {
  const { paths } = await openProject({ "a.ts": `export class ${name} {}`, "b.ts": "export class Other {}" });
  expect(await paths(query)).toEqual(["a.ts"]);
});

test("a helper for tests comes before the tests that use it", async () => {
  const { paths } = await openProject({
    "src/testing.ts": `export function fakeClock() {\n  // For a test.\n${filler(10)}\n}`,
    "src/timer.test.ts": 'test("fires", () => {\n  fakeClock();\n});',
  });
  for (const query of ["fake clock in tests", "test clock"]) expect((await paths(query))[0]).toBe("src/testing.ts");
});

test("a config file gains on code when the query ends in config", async () => {
  const { search } = await openProject({
    "uwsgi.ini": "[uwsgi]\nprocesses = 2",
    "src/start.py": `def start():\n  run("uwsgi")\n${filler(10)}`,
  });
  const lead = async (query) => {
    const { hits } = await search(query);
    const scoreOf = (wanted) => hits.find(({ path }) => path === wanted).score;
    return scoreOf("uwsgi.ini") - scoreOf("src/start.py");
  };
  expect(await lead("uwsgi config")).toBeGreaterThan(Math.max(0, await lead("config of uwsgi")));
});
