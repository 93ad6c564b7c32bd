// The servers that start slowly. Each has one test, whose steps share a start.
import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Refactorer, RenameRequest } from "@neurospec/refactor-graph";
import { writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { contents, project, withServer } from "../../../test/project.js";

const SLOW = { timeout: 600_000 };
/** Leaves a file behind if it is ever run. */
const SCRIPT = 'require("node:fs").writeFileSync(__dirname + "/ran", "");';

/** The files, with `«old|new»` as one of its sides. */
function side(marked: Record<string, string>, which: "$1" | "$2"): Record<string, string> {
  const unmark = (text: string) => text.replace(/«(.*?)\|(.*?)»/g, which);
  return Object.fromEntries(Object.entries(marked).map(([path, text]) => [unmark(path), unmark(text)]));
}

async function renameAll(refactorer: Refactorer, server: string, ...requests: RenameRequest[]): Promise<void> {
  for (const request of requests) {
    const { refusal, unverified, basis, checks } = await refactorer.rename(request);
    expect({ refusal, unverified }).toEqual({ unverified: [] });
    expect(basis.at(-1)).toMatchObject({ server });
    expect(checks.at(-1)).toEqual({ name: "compiler", status: "passed" });
  }
}

test(
  "jdtls renames in a Maven project whose dependencies are missing, and writes nothing there",
  SLOW,
  async (context) => {
    const marked = {
      "pom.xml":
        "<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version></project>",
      "build.gradle": 'new File(projectDir, "ran").text = ""',
      "src/main/java/shop/«Order|Purchase».java": `package shop;
      public class «Order|Purchase» extends java.util.ArrayList<String> {
        public «Order|Purchase»() {}
        public int «total|sum»() { return 1; }
        public int total(int tax) { return tax; }
        public void trimToSize() {}
      }`,
      "src/test/java/app/Use.java": `package app;
      import shop.«Order|Purchase»;
      /** {@link «Order|Purchase»#«total|sum»()} */
      class Use {
        <T> T same(T value) { return value; }
        java.util.function.ToIntFunction<«Order|Purchase»> each = «Order|Purchase»::«total|sum»;
        int run() { return same(new «Order|Purchase»()).«total|sum»() + same(new «Order|Purchase»()).total(2); }
      }`,
      // jdtls takes a type that it cannot find for any other of that name, and lists only so many errors.
      "src/test/java/app/Sorted.java": `package app;\nimport org.junit.Order;
      class Sorted { void run() { ${"missing();".repeat(120)} Order order; } }`,
    };
    const refactorer = project(side(marked, "$1"), withServer("jdtls", context));
    const path = "src/main/java/shop/Order.java";
    const override = await refactorer.rename({ symbol: "trimToSize", newName: "trim" });
    expect(override.refusal).toMatchObject({ code: "library_member", message: expect.stringContaining("ArrayList") });
    await renameAll(
      refactorer,
      "jdtls",
      { symbol: "Order", newName: "Purchase", path, kind: "class" },
      { symbol: "total", newName: "sum", path: path.replace("Order", "Purchase"), line: 4 },
    );
    expect(contents(refactorer.root)).toEqual(side(marked, "$2"));

    writeFiles(refactorer.root, { "other/app/Use.java": "package app; class Use {}" });
    const { basis } = await refactorer.impact({ symbol: "same" });
    expect(basis[0]?.advice).toContain("other/app/Use.java and src/test/java/app/Use.java declare the same class");
  },
);

test("while jdtls starts, syntax answers and says so", async (context) => {
  const env = { ...withServer("jdtls", context), NEUROSPEC_SERVER_WAIT: "0" };
  const refactorer = project({ "A.java": "class A { void total() { total(); } }" }, env);
  expect(await refactorer.impact({ symbol: "total" })).toMatchObject({
    basis: [{ language: "Java", advice: expect.stringContaining("jdtls is still loading") }],
    occurrences: { uses: 2 },
  });
});

test(
  "clangd renames with the project's defines, and leaves to syntax what it does not compile",
  SLOW,
  async (context) => {
    const command = "cc -Iinclude -D KIND=Cart -MD -MF written.d -fplugin=./plugin.so -c src/use.c";
    const marked = {
      "compile_commands.json": JSON.stringify([{ directory: ".", file: "src/use.c", command }]),
      ".clangd": "CompileFlags: { Add: [-DKIND=Bill] }",
      "include/shop.h": "struct Cart { int «total|sum»; };\nstruct Bill { int total; };\nint «due|owed»(void);\n",
      "src/use.c": `#include <shop.h>
      int «due|owed»(void) { struct KIND it = {0}; __typeof__(it) copy = it; return copy.«total|sum»; }
      int paid(struct Cart *cart, struct Bill *bill) {
      #ifdef NEVER
        return cart->«total|sum» + bill->total;
      #endif
        return bill->total + «due|owed»();
      }`,
      "src/kind.c": "#include <stdint.h>\ntypedef uint32_t «kind|sort»;\n«kind|sort» first;\n",
      "test/check.cpp":
        '#include "shop.h"\nint check(Cart cart) { auto get = [&] { return cart; }; return get().«total|sum»; }',
    };
    const refactorer = project(side(marked, "$1"), withServer("clangd", context));
    await renameAll(
      refactorer,
      "clangd",
      { symbol: "Cart.total", newName: "sum" },
      { symbol: "due", newName: "owed" },
      { symbol: "kind", newName: "sort" },
    );
    // Only the compiler knows its own macros.
    const { refusal } = await refactorer.rename({ symbol: "paid", newName: "__LINE__" });
    expect(refusal?.code).toBe("compiler_error");
    expect(contents(refactorer.root)).toEqual(side(marked, "$2"));

    const unconfigured = project({ "a.c": '#include "config.h"\nint due(void);' }, withServer("clangd", context));
    expect((await unconfigured.impact({ symbol: "due" })).basis[0]?.advice).toContain("a.c: 'config.h' file not found");
  },
);

const SHOP = `export function «format|show»(n: number) { return String(n); }
  export class Cart { «total|sum» = 1; }
  export class Bill { total = 2; }
  export const «count|size» = 1;`;
const IMPORTS = 'import { «format|show», Cart, Bill, «count|size» } from "./shop";';
const SHOP_RENAMES = [
  { symbol: "shop.ts::format", newName: "show" },
  { symbol: "Cart.total", newName: "sum" },
  { symbol: "shop.ts::count", newName: "size" },
];

test("Vue's templates are renamed once vue is installed, and no plugin of the project runs", SLOW, async (context) => {
  const env = withServer("vue-tsc", context);
  // The project borrows the copy that is installed beside the server.
  const vue = join(realpathSync(env.NEUROSPEC_VUE ?? ""), "../../../vue");
  context.skip(!existsSync(vue) && !process.env.REQUIRE_SERVERS?.includes("vue-tsc"), "needs vue beside vue-tsc");
  const marked = {
    "tsconfig.json":
      '{ "compilerOptions": { "module": "preserve", "target": "esnext" }, "vueCompilerOptions": { "plugins": ["./plugin.cjs"] } }',
    "plugin.cjs": SCRIPT,
    "shop.ts": SHOP,
    "PriceTag.vue":
      '<script setup lang="ts">defineProps<{ «unitPrice|netPrice»: number }>();</script><template>{{ «unitPrice|netPrice» }}</template>',
    "App.vue": `<!-- @plugins ["./plugin.cjs"] -->
      <script setup lang="ts">${IMPORTS}
      import { ref } from "vue";
      import «PriceTag|CostTag» from "./PriceTag.vue";
      const carts = ref([new Cart()]), bill = new Bill();
      </script>
      <template><p v-for="cart in carts" :title="«format|show»(cart.«total|sum»)">{{ «format|show»(bill.total) }}</p>
      <«price-tag|cost-tag» :«unit-price|net-price»="1" :«count|count="size"» /></template>`,
    "auto-imports.d.ts": `import "vue";
      declare module "vue" { interface ComponentCustomProperties { tax: typeof import("./tax")["tax"] } }`,
    "tax.ts": "export const tax = 1;",
    "Auto.vue": '<script setup lang="ts">\n</script><template>{{ tax }}</template>',
    // Here the template names the key, which keeps its name.
    "Options.vue": `<script lang="ts">import { defineComponent } from "vue"; import { «format|show» } from "./shop";
      export default defineComponent({ methods: { «format|format: show», run() { this.format(1); } } });
      </script><template>{{ format(1) }}</template>`,
  };
  const refactorer = project(side(marked, "$1"), env);
  const { basis, dependants } = await refactorer.impact({ symbol: "Cart.total" });
  expect(basis[1]).toEqual({ language: "Vue", advice: expect.stringContaining("vue package is installed") });
  expect(dependants.map(({ path }) => path)).toContain("App.vue");

  const modules = join(refactorer.root, "node_modules");
  mkdirSync(modules);
  symlinkSync(vue, join(modules, "vue"), "junction");
  await renameAll(
    refactorer,
    "vue-tsc",
    ...SHOP_RENAMES,
    { symbol: "unitPrice", newName: "netPrice", path: "PriceTag.vue" },
    { symbol: "PriceTag", newName: "CostTag", path: "App.vue" },
  );
  expect((await refactorer.impact({ symbol: "tax.ts::tax" })).unverified).toMatchObject([{ path: "Auto.vue" }]);
  rmSync(modules, { recursive: true });
  expect(contents(refactorer.root)).toEqual(side(marked, "$2"));
});

test("Svelte's templates are renamed, and its config script does not run", SLOW, async (context) => {
  const marked = {
    "tsconfig.json": '{ "compilerOptions": { "module": "preserve", "target": "esnext" } }',
    "svelte.config.cjs": SCRIPT,
    "shop.ts": SHOP,
    "Tag.svelte": '<script lang="ts">export let count = 0; const «label|text» = "x";</script>{«label|text»}',
    "App.svelte": `<script lang="ts">${IMPORTS}
      import Tag from "./Tag.svelte";
      const carts = [new Cart()], bill = new Bill();
      </script>
      {#each carts as cart}<p title={«format|show»(cart.«total|sum»)}>{«format|show»(bill.total)}</p>{/each}
      <Tag «{count}|count={size}» />`,
  };
  const refactorer = project(side(marked, "$1"), withServer("svelte-language-server", context));
  await renameAll(refactorer, "svelte-language-server", ...SHOP_RENAMES, { symbol: "label", newName: "text" });
  expect(contents(refactorer.root)).toEqual(side(marked, "$2"));
});
