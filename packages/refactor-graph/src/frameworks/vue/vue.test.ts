import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, checkUses, SYNTAX_ONLY as env, project } from "../../../test/project.js";
import { nuxtNames } from "./registry.js";

const setup = (script: string, template: string) =>
  `<script setup lang="ts">\n${script}\n</script>\n<template>\n${template}\n</template>\n`;

describe("a template", () => {
  test("has scopes of its own, and its text and style are text", () =>
    checkRename(
      "sum",
      {
        "App.vue": `${setup(
          "const «total» = 1;",
          `<p title="total" :id="«total» > 1 ? 'total' : ''" @click="log(«total»); log({ «total|total: sum» })">
            total {{ «total» <1 }} <!-- {{ total }} --><br>
          </p>
          <li v-for="(total, i) in [«total»]" :key="total">{{ total }}</li>
          <List :[«total»]="«total»" v-slot="{ total }">{{ total }}</List>
          <b v-pre>{{ total }}</b><i ref="«total»" />`,
        )}<style>.total { top: v-bind(«total»); left: v-bind('«total» + 1') }</style>`,
      },
      env,
    ));

  test("opens refs, also those of a composable", () =>
    checkRename(
      "label",
      {
        "user.ts": `import { ref, computed } from "vue";
          export interface User { «name»: string; id: number }
          export class Pet { name = ""; legs = 4 }
          export function useUsers() {
            const users = ref<User[]>([]);
            const first = computed(() => users.value[0]);
            return { users, first, pet: ref(new Pet()) };
          }`,
        "App.vue": setup(
          'import { useUsers } from "./user";\nconst { users, first, pet } = useUsers();\nfirst.value.«name»;',
          '<p v-for="user in users">{{ user.«name» }} {{ users[0].«name» }} {{ first?.«name» }} {{ pet.name }}</p>',
        ),
      },
      env,
    ));

  test("uses a composable's ref through its copy", () =>
    checkUses(
      {
        "count.ts":
          'import { ref } from "vue";\nexport function useCount() {\nconst «count» = ref(0);\nreturn { «count» };\n}',
        "App.vue": setup('import { useCount } from "./count";\nconst { «count» } = useCount();', "{{ «count» }}"),
        "Other.vue": setup("const count = 1;", "{{ count }}"),
      },
      env,
    ));

  test.each([
    ["code that does not parse", "<template>{{ total + }}</template>"],
    ["another language", '<template lang="pug">p {{ total }}</template>'],
    ["a shorthand with a modifier", "<template><Card :total.prop /></template>"],
  ])("stops a rename with %s", (_case, template) =>
    checkRefusal("unverified", "sum", { "App.vue": `<script setup>const «total» = 1;</script>${template}` }, env),
  );

  test("stops a rename that its own variable would capture", () =>
    checkRefusal(
      "collision",
      "n",
      { "App.vue": setup("const «total» = 1;", '<p v-for="n in 3">{{ total }}</p>') },
      env,
    ));
});

test("`this` has the members of all options", async () => {
  const component = (name: string, marked: string) =>
    `<script>
    export default {
      name: "F",
      props: ["size"],
      data() { return { draft: this.size }; },
      computed: { empty() { return !this.draft; } },
      watch: { draft: "submit", "draft.length"() { this.submit(); } },
      methods: { submit() { this.draft = ""; }, retry: function () { return this.empty || this.submit(); } },
    };
    </script>
    <template><form @submit="submit">{{ draft }} {{ size }} {{ empty }}</form></template>`
      .replaceAll(new RegExp(`(?<!@)\\b${name}\\b`, "g"), marked)
      .replaceAll("\n", " ");
  for (const name of ["submit", "draft", "size", "empty"])
    await checkRename("next", { "F.vue": component(name, `«${name}»`) }, env);
});

test("a template among the options stops a rename", () =>
  checkRefusal(
    "unverified",
    "next",
    { "F.vue": "<script>export default { methods: { «go»() {} }, template: '{{ go() }}' };</script>" },
    env,
  ));

describe("a component", () => {
  const card = setup("defineProps<{ name: string }>();", "<p>{{ name }}</p>");

  test("is its file, under any import and in either case", () =>
    checkUses(
      {
        "user-card.vue": "<template>\n<«UserCard» /></template>",
        "A.vue": setup('import «UserCard» from "./user-card.vue";', "<«UserCard» />\n<«user-card» />\nUserCard"),
        "B.vue": setup('import «Tile» from "./user-card.vue";', "<«tile» />"),
        "C.vue": `<script>import «UserCard» from "./user-card.vue";\nexport default { components: {\nBox: «UserCard» } };
          </script><template>\n<«Box» /></template>`,
        "D.vue": setup('import { UserCard } from "kit";', "<UserCard />"),
        "routes.ts": 'export const load = () => import("«./user-card.vue»");',
      },
      env,
      "UserCard",
    ));

  test.each([
    ["Nuxt", { "package.json": '{ "dependencies": { "nuxt": "4" } }' }],
    ["a plugin", { "package.json": '{ "devDependencies": { "unplugin-vue-components": "28" } }' }],
    [
      "a listing",
      {
        "components.d.ts": `declare module "vue" { export interface GlobalComponents {
          UserCard: typeof import("./components/UserCard.vue")["default"] } }`,
      },
    ],
    ["the app", { "main.ts": 'import «Card» from "./components/UserCard.vue";\napp.component("user-card", «Card»);' }],
  ])("is imported automatically by %s", (_case, files) =>
    checkUses(
      { ...files, "components/UserCard.vue": card, "A.vue": "<template><«user-card» /></template>" },
      env,
      "UserCard",
    ),
  );

  test("is unverified where nothing imports it, and is not renamed without its file", async () => {
    const refactorer = project({ "UserCard.vue": card, "A.vue": "<template><UserCard /></template>" }, env);
    expect(await refactorer.impact({ symbol: "UserCard" })).toMatchObject({
      dependants: [],
      unverified: [{ path: "A.vue" }],
    });
    await expect(refactorer.rename({ symbol: "UserCard", newName: "Tile" })).rejects.toThrow("the name of its file");
  });

  test.each([
    ["components/base/Button.vue", "BaseButton"],
    ["app/components/base/foo/BaseFooButton.client.vue", "BaseFooButton"],
    ["components/user-card/index.vue", "UserCard"],
  ])("at %s is %s to Nuxt", (path, name) => expect(nuxtNames(path)).toEqual([name, `Lazy${name}`]));

  test("is what a name means in a file that imports it", async () => {
    const user = setup('import UserCard from "./UserCard.vue";', "<UserCard />");
    const refactorer = project({ "UserCard.vue": card, "A.vue": user, "B.vue": user }, env);
    const { symbols, files } = await refactorer.impact({ symbol: "UserCard", path: "A.vue", depth: 1 });
    expect([symbols[0]?.path, files]).toEqual(["UserCard.vue", ["UserCard.vue", "A.vue", "B.vue"]]);
  });

  test("has its import renamed in one file alone", () =>
    checkRename(
      "Tile",
      {
        "A.vue": setup('import «UserCard» from "./UserCard.vue";', "<«user-card|tile» />"),
        "B.vue": setup('import UserCard from "./UserCard.vue";', "<UserCard />"),
        "UserCard.vue": card,
      },
      env,
    ));

  test("that a script defines is renamed in its tags", () =>
    checkRename(
      "PriceTag",
      {
        "tag.ts": "export const «Tag» = {};",
        "A.vue": `<script>import { «Tag» } from "./tag"; export default { components: { «Tag» } };</script>
          <template><«tag|price-tag»>tag</«tag|price-tag»><«Tag» /></template>`,
      },
      env,
    ));

  test.each([
    ["withDefaults(defineProps<{ «userName»?: string }>(), { «userName»: '' })"],
    ["defineProps({ «userName»: String })"],
    ["defineProps(['«userName»'])"],
  ])("has its prop renamed from %s", (props) =>
    checkRename(
      "fullName",
      {
        "Card.vue": setup(`const props = ${props}; props.«userName»;`, "{{ «userName» }}"),
        "Tile.vue": setup("defineProps(['userName']);", "{{ userName }}"),
        "A.vue": setup(
          'import { h } from "vue"; import Card from "./Card.vue"; import Tile from "./Tile.vue";\nh(Card, { «userName»: "" });',
          '<Card «user-name|full-name»="a" /><Card :«userName»="1" /><Tile user-name="b" /><p user-name />',
        ),
      },
      env,
    ),
  );

  test("has its prop renamed where a test mounts it, and kept where a script may pass it", async () => {
    const files = (code: string) => ({
      "Card.vue": setup("defineProps(['«title»']);", ""),
      "card.test.ts": `import { mount } from "@vue/test-utils"; import Card from "./Card.vue"; ${code}`,
    });
    // With TypeScript's server, a stray key in a test is otherwise only a slight risk.
    await checkRename("label", files("mount(Card, { props: { «title»: 1 } });"));
    await checkRefusal("unverified", "label", files("show(Card, { title: 1 });"));
  });

  test("keeps a prop that an object may supply", () =>
    checkRefusal(
      "unverified",
      "label",
      {
        "Card.vue": setup("defineProps(['«title»']);", ""),
        "A.vue": setup('import Tile from "./Card.vue"; const book = await load();', '<Tile v-bind="book" />'),
      },
      env,
    ));

  test.each([["(['«rowClick»'])"], ["<{ (event: '«rowClick»'): void }>()"], ["<{ «rowClick»: [] }>()"]])(
    "has listeners for the event of defineEmits%s",
    async (events) => {
      const files = {
        "Row.vue": setup(
          `const send = defineEmits${events};\nsend("«rowClick»");`,
          `<p @click="$emit('«row-click»')" />`,
        ),
        "A.vue": setup('import Row from "./Row.vue";', '<Row @«row-click».once="1" />\n<el-row @row-click="1" />'),
      };
      await checkUses(files, env);
      await checkRename("pick", files, env);
    },
  );

  test.each(['<Row :onRowClick="f" />', '<Row v-on="listeners" />', "{{ h(Row, { onRowClick: f }) }}"])(
    "may be heard by %s, which stops the rename of an event",
    (listener) => {
      const row = setup("defineEmits(['«rowClick»']);", "");
      const files = { "Row.vue": row, "A.vue": setup('import Row from "./Row.vue";', listener) };
      return checkRefusal("unverified", "pick", files, env);
    },
  );

  test("has an event that is found as it is written, also through withInstall", async () => {
    const files = {
      "Row.vue": setup("defineEmits(['row-click']);", ""),
      "index.ts": 'import row from "./Row.vue";\nexport const Row = withInstall(row);',
      "A.vue": setup('import { Row } from "./index";', '<Row @row-click="f" />'),
    };
    const { dependants } = await project(files, env).impact({ symbol: "row-click" });
    expect(dependants).toMatchObject([{ path: "A.vue", line: 5, framework: "Vue" }]);
  });
});

test("a composable that is imported automatically is renamed with its calls", () =>
  checkRename(
    "useTally",
    {
      "composables/count.ts": "export function «useCounter»() {}",
      "App.vue": setup("«useCounter»();", ""),
      "package.json": '{ "dependencies": { "nuxt": "4" } }',
    },
    env,
  ));

test("a prop is renamed on a component that is loaded late, and a shorthand is written out", () =>
  checkRename(
    "heading",
    {
      "Card.vue": setup("defineProps<{ «title»: string }>();", ""),
      "App.vue": setup(
        'const title = ""; const Late = defineAsyncComponent(() => import("./Card.vue"));',
        '<Late :«title|heading="title"» />',
      ),
    },
    env,
  ));

test("a script in TSX has the calls in its markup", () =>
  checkRename(
    "other",
    {
      "dialog.ts": "export function «update»(value: unknown) {}",
      "App.vue": `<script setup lang="tsx">
import { «update» } from "./dialog";
const view = () => (<div><button onClick={() => { «update»(1); }}>a</button></div>);
</script>`,
    },
    env,
  ));
