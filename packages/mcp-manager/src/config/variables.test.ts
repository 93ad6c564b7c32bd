import { basename, join } from "node:path";
import { configVariables } from "@neurospec/mcp-manager";
import { fake, variable } from "@neurospec/testing/mcp-servers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setUp, textOf } from "../../test/manager.js";

type Piece = [written: string, expanded: string];

const env = { SET: `$& $1 ${variable("OTHER")} "\\中`, OTHER: "other", EMPTY: "" };
const unit = fc.constantFrom(..."a1 :-/$\\\"'中😀");
const literal = fc.string({ unit, maxLength: 6 }).map((text): Piece => [text, text]);
const plain = fc
  .tuple(fc.constantFrom(...Object.entries(env).filter(([, value]) => value)), fc.constantFrom("", "env:"))
  .map(([[name, value], prefix]): Piece => [variable(prefix + name), value]);
const joined = (pieces: Piece[]): Piece => [pieces.map(([it]) => it).join(""), pieces.map(([, it]) => it).join("")];
const withDefault = fc
  .tuple(
    fc.constantFrom(...Object.entries({ ...env, UNSET: "" })),
    fc.array(fc.oneof(literal, plain), { maxLength: 3 }),
  )
  .map(([[name, value], pieces]): Piece => {
    const [written, expanded] = joined(pieces);
    return [variable(`${name}:-${written}`), value || expanded];
  });

test("any mix of text and placeholders is expanded once, and nothing else changes", async () => {
  const word = fc.array(fc.oneof(literal, plain, withDefault), { maxLength: 4 }).map(joined);
  const words = fc.sample(word, { seed: 7, numRuns: 200 });
  const { entry } = fake("a", { tools: ["inspect"] });
  const global = [{ ...entry, args: [...entry.args, ...words.map(([written]) => written)] }];
  const { manager } = setUp({ global, env: { ...process.env, ...env } });
  const { args } = JSON.parse(textOf(await manager.call("mcp__a__inspect")));
  expect(args).toEqual(words.map(([, expanded]) => expanded));
});

test("a default's own variable is needed only when the default is used", async () => {
  const needing = (name: string) => ({ env: { KEY: variable(`${name}:-${variable("MISSING")}`) } });
  const global = [fake("a", {}, needing("OTHER")).entry, fake("b", {}, needing("EMPTY")).entry];
  const { manager, status, home } = setUp({ global, env: { ...process.env, ...env } });
  await manager.connect();
  expect([status("a")?.state, status("b")?.error]).toEqual(["ready", expect.stringContaining("MISSING is not set")]);
  expect(configVariables({ home }).map(({ name }) => name)).toEqual(["OTHER", "MISSING", "EMPTY", "MISSING"]);
});

test.each([variable("EMPTY"), variable("env:EMPTY"), "{env:EMPTY}"])("an empty %s counts as unset", async (KEY) => {
  const [needy, content] = [fake("a", {}, { env: { KEY } }), fake("b", {}, { env: { KEY: variable("EMPTY:-") } })];
  const { manager, status } = setUp({ global: [needy.entry, content.entry], env: { ...process.env, ...env } });
  await manager.connect();
  expect([needy.pids(), status("b")?.state]).toEqual([[], "ready"]);
  expect(status("a")?.error).toContain(`write ${variable("EMPTY:-")}`);
});

test("the editors' own variables need no environment", async () => {
  const { entry } = fake("a", { tools: ["inspect"] });
  const word = ["userHome", "pathSeparator", "workspaceFolderBasename"].map(variable).join("");
  const { manager, root, home } = setUp({ global: [{ ...entry, args: [...entry.args, word] }] });
  expect(JSON.parse(textOf(await manager.call("mcp__a__inspect"))).args).toEqual([join(home, basename(root))]);
  expect(configVariables({ home })).toEqual([]);
});

test("placeholders work in the filters of tools", async () => {
  const filters = { exclude: [variable("A:-one")], excludeTools: [variable("OTHER")] };
  const global = [fake("a", { tools: ["one", "other", "last"] }, filters).entry];
  const { manager, names } = setUp({ global, env: { ...process.env, ...env } });
  await manager.connect();
  expect(names()).toEqual(["mcp__a__one", "mcp__a__last"]);
  expect(manager.offeredTools()).toMatchObject([{ name: "mcp__a__last" }]);
});

test.each(["A:-", "input:", "env:", "A:-$"])("a megabyte of unclosed %s placeholders is plain text", (start) => {
  const opening = variable(start).slice(0, -1);
  const { home } = setUp({ global: [{ name: "a", command: opening.repeat(1_000_000 / opening.length) }] });
  expect(configVariables({ home })).toEqual([]);
});
