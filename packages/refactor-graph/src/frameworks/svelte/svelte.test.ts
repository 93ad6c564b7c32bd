import { expect, test } from "vitest";
import { checkRefusal, checkRename, checkUses, SYNTAX_ONLY as env, project } from "../../../test/project.js";

test("blocks have scopes of their own, and text is text", () =>
  checkRename(
    "sum",
    {
      "App.svelte": `<script>import "./a"; $: «total» = 1;</script>
        <p title="total {«total» > 1 ? "}" : ""}" class:total={«total»} on:click={() => «total»++}>It's total {«total»}</p>
        {#each [«total»] as total, i (total)}{total}{:else}{«total»}{/each}
        {#await «total»}{«total»}{:then total}{total}{:catch}{«total»}{/await}
        {#if «total»}{@const total = 2}{total}{:else if «total»}{@html «total»}{/if}
        {#snippet row(total)}{total}{/snippet}{@render row(«total»)}
        <List let:item={total}>{total}</List>
        <style>.total { top: 0 }</style>`,
    },
    env,
  ));

test("a loop's variable has the type of the elements", () =>
  checkRename(
    "label",
    {
      "App.svelte": `<script lang="ts">interface User { «name»: string } let users = $state<User[]>([]);</script>
        {#each users as user (user.«name»)}{user.«name»}{/each}`,
    },
    env,
  ));

test.each([
  ["export let «title»;", "«title»"],
  ["let { «title» } = $props();", "«title»"],
  ["interface Props { «title»: string }\nlet { «title|label: title» }: Props = $props();", "title"],
])("the prop of %s is set by tags", (script, use) => {
  // In a pattern the word is a variable first, so the rename starts at a tag.
  const files = {
    "App.svelte": `<script>import Card from "./Card.svelte";</script><Card «title»="a" bind:«title»={b} /><p title="c" />`,
    "Card.svelte": `<script lang="ts">${script}</script>{${use}}`,
  };
  return checkRename("label", files, env);
});

test("a component is its file", () =>
  checkUses(
    {
      "package.json": '{ "devDependencies": { "@sveltejs/kit": "2" } }',
      "src/lib/Card.svelte": "<b />",
      "src/App.svelte": '<script>import «Tile» from "$lib/Card.svelte";</script>\n<«Tile» />\nCard',
    },
    env,
    "Card",
  ));

test("an import through an unknown alias leaves a component and its props unverified", async () => {
  const files = {
    "ui/Card.svelte": "<script>let { title } = $props();</script>",
    "App.svelte": '<script>import Tile from "$ui/Card.svelte";</script>\n<Tile title="a" />',
  };
  const refactorer = project(files, env);
  expect((await refactorer.impact({ symbol: "Card" })).unverified).toMatchObject([{ path: "App.svelte", line: 1 }]);
  expect((await refactorer.impact({ symbol: "title" })).unverified).toMatchObject([{ path: "App.svelte", line: 2 }]);
});

test.each([
  ["a store's value", { "a.ts": "export class A { «title» = 1 }", "App.svelte": "{$book.title}" }],
  ["a route's prop", { "+page.svelte": "<script>export let «data»;</script>" }],
  [
    "a spread",
    {
      "Card.svelte": "<script>export let «title»;</script>",
      "App.svelte": '<script>import Card from "./Card.svelte";</script><Card {...book} />',
    },
  ],
])("%s stops a rename", (_case, files) => checkRefusal("unverified", "label", files, env));

test("a shorthand is written out for the side that is renamed", async () => {
  const card = "<script>export let title;</script>";
  const app = (variable: string, tags: string) =>
    `<script>import Card from "./Card.svelte"; let ${variable};</script>${tags}`;
  const ofValue = "<Card «{title|title={name»} /><Card bind:«title|title={name}» /><p class:«title|title={name}» />";
  await checkRename("name", { "App.svelte": app("«title»", ofValue), "Card.svelte": card }, env);
  const ofKey = "<Card «{title|name={title»} /><Card bind:«title|name={title}» />";
  await checkRename("name", { "Card.svelte": card.replace("title", "«$&»"), "App.svelte": app("title", ofKey) }, env);
});

test("an event is renamed with its listeners", () =>
  checkRename(
    "picked",
    {
      "Card.svelte": `<script>const send = createEventDispatcher(); send("«chosen»");</script>
<p on:click={() => send("«chosen»")} />`,
      "App.svelte": '<script>import Card from "./Card.svelte";</script><Card on:«chosen»={f} /><p on:chosen={f} />',
    },
    env,
  ));

test("a prop that is taken from $props() is no member of unknown data, though an unknown tag may set it", async () => {
  const card = "<script>const { «title» } = $props();</script>{«title»}";
  const app = '<script>import Card from "./Card.svelte"; let data = load({ title: 1 });</script>';
  await checkRename("name", { "Card.svelte": card, "App.svelte": `${app}<Card «title»={data.title} />` }, env);
  await checkRefusal("unverified", "name", { "Card.svelte": card, "App.svelte": `${app}<data.Tag title="a" />` }, env);
});
