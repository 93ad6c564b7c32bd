import { expect, test } from "vitest";
import { checkMove, refusalOf } from "../../../../test/move.js";

const json = JSON.stringify;

test("every way of loading a file keeps its style", async () => {
  const { leftAlone } = await checkMove("src/cart.ts", "src/shop/basket.ts", {
    "tsconfig.json": '{ // aliases\n"extends": "./base.json" }',
    "base.json": json({ compilerOptions: { paths: { "@/*": ["./src/*"] } } }),
    "src/«cart|shop/basket».ts": `import { tax } from '«.|..»/tax.js';\nimport "«.|..»/logo.svg?raw";\nimport { api } from "«.|..»/generated/api";
      import { rate } from "@/tax";\nimport fs from "node:fs";\nconst data = new URL("«.|..»/data.json", import.meta.url);
      const file = path.join(__dirname, «"..|"..", "..»", "README.md");`,
    "src/tax.ts": "",
    "src/logo.svg": "",
    "src/data.json": "{}",
    "src/index.ts": `export * from "./«cart|shop/basket»";\nexport type { Cart } from "./«cart|shop/basket».js";
      import cart = require("@/«cart|shop/basket»");\nconst lazy = () => import(/* chunk */ \`./«cart|shop/basket».ts\`);
      /** @type {import("./«cart|shop/basket»").Cart} */\n// import "./cart";\nconst sample = 'import "./cart"';`,
    "test/a.test.js": `vi.mock("../src/«cart|shop/basket»");\njest.requireActual('@/«cart|shop/basket»');\nvi.importActual<typeof import("@/«cart|shop/basket»")>("@/«cart|shop/basket»");`,
    "README.md": "See `src/cart.ts`, and fill your cart.",
  });
  expect(leftAlone.map(({ path, line, what }) => `${path}:${line} ${what}`)).toEqual([
    "README.md:1 text",
    "src/index.ts:6 text",
    "src/index.ts:7 string",
  ]);
});

test("a folder takes its index, its assets and its own imports along", async () => {
  await checkMove("src/ui", "lib/", {
    "lib/other.js": 'require("«../src|.»/ui/");',
    "«src|lib»/ui/index.js": 'export * from "./button";\nimport "«..|../../src»/app";',
    "«src|lib»/ui/button.jsx": 'import ".";\nimport "./button.css";',
    "«src|lib»/ui/button.css": "a { background: url(«../|../../src/»logo.png#a) }",
    "src/logo.png": "",
    "src/app.js": `import "«.|../lib»/ui";\nimport "«.|../lib»/ui/index.js";\nconst load = (name) => import(\`«.|../lib»/ui/\${name}.js\`);`,
    "index.html": '<script type="module" src="/«src|lib»/ui/index.js"></script><a href="about">',
  });
});

test("a file becomes an index, and an index a file", async () => {
  await checkMove("cart.ts", "cart/index.ts", {
    "cart«|/index».ts": "",
    "a.ts": 'import "./cart";\nimport "./cart«|/index».js";',
  });
  await checkMove("cart/index.ts", "cart/main.ts", {
    "cart/«index|main».ts": "",
    "cart/a.ts": 'import "«.|./main»";',
    "b.ts": 'import "./cart«|/main»";',
  });
});

test("components, style sheets and the aliases of a bundler", async () => {
  await checkMove("src/Card.vue", "src/parts/Card.vue", {
    "vite.config.js":
      'export default { resolve: { alias: { "~": fileURLToPath(new URL("./src", import.meta.url)) } } };\nconst data = `@use "~/«|parts/»Card.vue";`;',
    "src/«|parts/»Card.vue": `<script setup>\nimport Tag from "«.|..»/Tag.svelte";\n</script>\n<template><img src="«.|..»/a.png"></template>
      <style lang="scss">@use "«|../»theme";</style>`,
    "src/Tag.svelte": '<script>\nimport Card from "~/«|parts/»Card.vue";\n</script>',
    "src/_theme.scss": "",
    "src/a.png": "",
  });
});

test("manifests follow, so that the imports through them need not", async () => {
  const manifest = (
    name: string,
  ) => `{ "name": "@shop/core", "main": "dist/${name}.js", "bin": { "shop": "./src/${name}.ts" },
    "exports": { "./cart": { "types": "./dist/types/${name}.d.ts", "import": "./dist/${name}.mjs" } } }`;
  await checkMove("core/src/cart.ts", "core/src/model/cart.ts", {
    "core/package.json": manifest("«|model/»cart"),
    "core/src/«|model/»cart.ts": "",
    "web/tsconfig.json":
      '{ "compilerOptions": { "baseUrl": ".", "paths": { "cart": ["../core/src/«|model/»cart"] } } }',
    "web/app.ts": 'import "@shop/core/cart";\nimport "@shop/core";\nimport "cart";',
  });
  await checkMove("src/utils", "src/shared/utils", {
    "tsconfig.json": '{ "compilerOptions": { "paths": { "@utils/*": ["src/«|shared/»utils/*"] } } }',
    "src/«|shared/»utils/a.ts": "",
    "src/b.ts": 'import "@utils/a";',
  });
});

test("a file that goes to another package is imported by that package's name", async () => {
  const { notes } = await checkMove("web/tax.ts", "core/src/tax.ts", {
    "core/package.json": json({ name: "core", exports: { "./*": "./src/*.ts" } }),
    "web/package.json": json({ name: "web", dependencies: { core: "workspace:*" } }),
    "«web|core/src»/tax.ts": "",
    "web/app.ts": 'import "«.|core»/tax";',
  });
  expect(notes.join()).toContain("another package");
});

test("the pragma for JSX names a folder", async () => {
  await checkMove("jsx/a.tsx", "jsx/deep/", {
    "jsx/jsx-runtime.ts": "",
    "jsx/«|deep/»a.tsx": "/** @jsxImportSource «.|..»/ */",
  });
});

test("a public path that changes is named", async () => {
  const { notes } = await checkMove("src/a.ts", "src/b.ts", {
    "package.json": json({ name: "core", exports: { "./*": "./dist/*.js" } }),
    "src/«a|b».ts": "",
  });
  expect(notes).toEqual(["The package's users import core/a, which becomes core/b."]);
});

test("declarations, mocks and snapshots go along", async () => {
  await checkMove("a.js", "lib/b.js", {
    "«a|lib/b».js": "",
    "«a|lib/b».d.ts": "",
    "«__mocks__/a|lib/__mocks__/b».js": "",
    "«__snapshots__/a|lib/__snapshots__/b».js.snap": "",
    "c.ts": 'import "./«a|lib/b».js";',
  });
});

test("the new place must not capture an import", async () => {
  const files = {
    "tsconfig.json": json({ compilerOptions: { baseUrl: "." } }),
    "lib/zod.ts": "",
    "a.ts": 'import "zod";',
  };
  expect(await refusalOf("lib/zod.ts", "zod.ts", files)).toMatch(
    /^capture: .*\na\.ts:1 .* would lead to zod\.ts, not to a library/,
  );
  await checkMove("b.ts", "cart.ts", { "«b|cart».ts": "", "cart/index.ts": "", "a.ts": 'import "./cart«|/index»";' });
});

test.each([
  ['import.meta.glob("./pages/*.ts")', "would match pages/a.ts no longer"],
  [`import(\`./pages/\${name}.js\`)`, "would match pages/a.ts no longer"],
  ['import "#app/pages/a"', "an alias that no config shows"],
  ['readFileSync("pages/a.ts")', "may open this path"],
])("%s stops a move", async (code, reason) => {
  const refusal = await refusalOf("pages/a.ts", "a.ts", { "pages/a.ts": "", "main.ts": code });
  expect(refusal).toMatch(/^unverified: .* main\.ts:1/);
  expect(refusal).toContain(reason);
});

test("a file cannot quietly leave the compiler's rootDir", async () => {
  const files = { "tsconfig.json": json({ compilerOptions: { rootDir: "src" } }), "src/a.ts": "" };
  expect(await refusalOf("src/a.ts", "lib/", files)).toMatch(/^unverified: .*tsconfig\.json:1/);
});

test("a route that changes is named", async () => {
  const { notes } = await checkMove("app/cart", "app/basket", {
    "package.json": json({ dependencies: { next: "15" } }),
    "app/«cart|basket»/page.tsx": "export default function Page() {}",
  });
  expect(notes.join()).toContain("Next.js route changes: /cart becomes /basket");
});

test("the compiler checks the result, in a folder that does not exist yet", async () => {
  const files = {
    "tsconfig.json": json({ compilerOptions: { strict: true, module: "nodenext" } }),
    "src/«|new/»cart.ts": 'import { tax } from "«.|..»/tax.js";\nexport class Cart { private due: number = tax; }',
    "src/tax.ts": 'import type { Cart } from "./«|new/»cart.js";\nexport const tax = 1;\nexport let last: Cart;',
  };
  const { checks } = await checkMove("src/cart.ts", "src/new/cart.ts", files, {});
  expect(checks.at(-1)).toEqual({ name: "compiler", status: "passed" });
  await checkMove("env.d.ts", "types/", { "tsconfig.json": "{}", "«|types/»env.d.ts": "declare const A: 1;" }, {});
  const typed = { "tsconfig.json": "{}", "a.tsx": "export const a = <b />;" };
  expect(await refusalOf("a.tsx", "a.ts", typed, {})).toMatch(/^compiler_error/);
});
