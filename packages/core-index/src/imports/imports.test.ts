import { expect, test } from "vitest";
import { openProject } from "../../test/project.js";

/** Each import of the first file, with the files that it loads. */
async function check(files, expected) {
  const [from] = Object.keys(files);
  const { index } = await openProject(files);
  const resolved = await index.read((view) =>
    view.outline(from).imports.map((found) => view.resolveImport(from, found).join(" ")),
  );
  expect(resolved).toEqual(expected);
}

const importing = (...specifiers) => specifiers.map((specifier) => `import "${specifier}";`).join("\n");

test("relative paths, tsconfig paths and workspace packages", () =>
  check(
    {
      "app/src/main.ts": importing("./card.js", "../lib", "@/card", "@shop/core", "@shop/core/tax", "react", "node:fs"),
      "app/src/card.tsx": "",
      "app/lib/index.js": "",
      "app/tsconfig.json":
        '\uFEFF{ // comment\n"extends": "@absent/tsconfig", "compilerOptions": { "paths": { "@/*": ["./src/*"] }, } }',
      "core/package.json":
        '{ "name": "@shop/core", "exports": { ".": { "import": "./dist/index.js" }, "./*": "./dist/parts/*.js" } }',
      "core/src/index.ts": "",
      "core/src/parts/tax.ts": "",
      "broken/package.json": "{",
    },
    ["app/src/card.tsx", "app/lib/index.js", "app/src/card.tsx", "core/src/index.ts", "core/src/parts/tax.ts", "", ""],
  ));

test("Rust mod and use", () =>
  check(
    {
      "app/src/net/tcp.rs":
        "mod split;\nuse super::udp::Socket;\nuse crate::{Config, net::Addr};\nuse shop_core::tax::Rate;\nuse std::io;",
      "app/src/net/tcp/split.rs": "",
      "app/src/net/udp.rs": "",
      "app/src/net/mod.rs": "",
      "app/src/main.rs": "",
      "core/Cargo.toml": '[package]\nname = "shop-core"',
      "core/src/lib.rs": "",
      "core/src/tax.rs": "",
    },
    ["app/src/net/tcp/split.rs", "app/src/net/udp.rs", "app/src/main.rs", "app/src/net/mod.rs", "core/src/tax.rs", ""],
  ));

test("Python packages", () =>
  check(
    {
      "src/shop/web/views.py":
        "from . import forms\nfrom ..tax import rate\nimport shop.tax\nfrom shop import App\nimport os",
      "src/shop/web/forms.py": "",
      "src/shop/web/__init__.py": "",
      "src/shop/tax.py": "",
      "src/shop/__init__.py": "",
    },
    ["src/shop/web/forms.py", "src/shop/tax.py", "src/shop/tax.py", "src/shop/__init__.py", ""],
  ));

test("Go packages", () =>
  check(
    {
      "cmd/main.go": 'package main\nimport (\n"example.com/shop"\n"example.com/shop/tax"\n"fmt"\n)',
      "go.mod": "module example.com/shop\n",
      "shop.go": "",
      "tax/a.go": "",
      "tax/b.go": "",
      "tax/a_test.go": "",
    },
    ["shop.go", "tax/a.go tax/b.go", ""],
  ));

test("Java classes and C headers", async () => {
  await check({ "src/a/A.java": "import b.B;\nimport static b.B.max;\nimport java.util.List;", "src/b/B.java": "" }, [
    "src/b/B.java",
    "src/b/B.java",
    "",
  ]);
  await check(
    { "src/a.c": '#include "a.h"\n#include <lib/b.h>\n#include <stdio.h>', "src/a.h": "", "include/lib/b.h": "" },
    ["src/a.h", "include/lib/b.h", ""],
  );
});
