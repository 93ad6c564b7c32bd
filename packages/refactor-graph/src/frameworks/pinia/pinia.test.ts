import { expect, test } from "vitest";
import { checkRefusal, checkRename, checkUses, project, SYNTAX_ONLY } from "../../../test/project.js";

const store = (count: string, add: string, more = "") => `import { defineStore } from "pinia";
  export const useCart = defineStore("cart", {
    state: () => ({ ${count}: 0 }),
    getters: { twice: (state) => state.${count} * 2, half() { return this.${count} / 2; } },
    actions: { ${add}() { this.${count} = 1; }, reset() { this.${add}(); } },${more}
  });
  export const useList = defineStore("list", { state: () => ({ count: 0 }), actions: { add() { this.count++; } } });`;

test.each([
  ["without a server", SYNTAX_ONLY],
  ["with TypeScript's", {}],
])("renames the state and the actions of a store %s", async (_case, env) => {
  const files = (count: string, add: string, copy: string) => ({
    "cart.ts": store(count, add),
    "use.ts": `import { useCart, useList } from "./cart"; useCart().${add}(); useList().add(); useCart().$patch({ ${count}: 1 });`,
    "A.vue": `<script setup>import { storeToRefs } from "pinia"; import { useCart } from "./cart";
      const cart = useCart(); const { ${copy} } = storeToRefs(cart);</script>
      <template><p @click="cart.${add}()">{{ cart.${count} }} {{ count }}</p></template>`,
    "B.vue": `<script>import { mapActions, mapState } from "pinia"; import { useCart } from "./cart";
      export default { computed: { ...mapState(useCart, ["${count}"]) }, methods: mapActions(useCart, { put: "${add}" }) };
      </script><template>{{ ${count} }}</template>`,
  });
  await checkRename("size", files("«count»", "add", "«count|size: count»"), env);
  await checkRename("push", files("count", "«add»", "count"), env);
});

test("follows the ref of a setup store", () =>
  checkUses(
    {
      "cart.ts": `import { defineStore } from "pinia"; import { ref } from "vue";
        export const useCart = defineStore("cart", () => {
          const «count» = ref(0);
          return { «count» };
        });`,
      "A.vue": `<script setup>import { storeToRefs } from "pinia"; import { useCart } from "./cart";
        const { «count» } = storeToRefs(useCart());</script><template>
        {{ «count» }}
        {{ useCart().«count» }}</template>`,
    },
    SYNTAX_ONLY,
  ));

test("refuses to rename state that is saved by name", () =>
  checkRefusal(
    "unverified",
    "size",
    { "cart.ts": store("«count»", "add", 'persist: { pick: ["count"] }') },
    SYNTAX_ONLY,
  ));

test("state that a composable gives is followed into the store's users", async () => {
  const files = {
    "store.ts": `import { defineStore } from "pinia";
export const useTheme = defineStore("theme", () => { const tint = useStorage("a"); return { tint }; });`,
    "page.ts": 'import { useTheme } from "./store";\nuseTheme().tint;',
  };
  const { dependants } = await project(files, SYNTAX_ONLY).impact({ symbol: "tint", path: "store.ts", depth: 1 });
  expect(dependants).toContainEqual(expect.objectContaining({ path: "page.ts", line: 2 }));
});

test("state is found by its name alone", async () => {
  const store = 'import { defineStore } from "pinia";\ndefineStore("cart", { state: () => ({ lines: [] }) });';
  expect((await project({ "store.ts": store }, SYNTAX_ONLY).impact({ symbol: "lines" })).symbols).toMatchObject([
    { line: 2 },
  ]);
});
