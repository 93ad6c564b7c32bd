// Reads which fixtures a file defines, and which it asks for.
import type { Builder } from "../../languages/model/builder.js";
import type { Node } from "../../languages/model/syntax-tree.js";

const FIXTURE = /^@(?:\w+\.)*fixture\b/;
/** A mark that spells out the names of any arguments that it gives. */
const PLAIN_MARK = /^@?(?:pytest\.)?mark\.(?!parametrize\(\s*[([]?\s*[^\s"'([])/;

export interface Fixture {
  functionName: string;
  offset: number;
  /** The offset of its decorator's `@`. */
  decorator: number;
  /** How a call leads to the value. That of an async fixture, or of one in a class, is out of reach. */
  gives?: "return" | "yield";
}

export interface Request {
  /** Not set where the value may come from something other than a fixture of the file or of a conftest.py. */
  name?: string;
  start: number;
  end: number;
  /** A fixture asks, and gets whatever the name means to each test that uses it. */
  byFixture: boolean;
  /** The class of the method that asks. */
  owner?: string;
}

export interface Fixtures {
  /** By the name that it is asked for. */
  defined: Map<string, Fixture>;
  /** Every parameter without a default value, of the tests and fixtures. */
  requests: Request[];
  /** The names that it imports, any of which may be a fixture. */
  imported: string[];
  /** It may supply any name, through `import *` or by generating tests. */
  isOpen: boolean;
}

export function readFixtures(nodes: readonly Node[], { text, model }: Builder): Fixtures {
  const imported = model.declarations.filter(({ kind }) => kind === "alias").map(({ name }) => name);
  const isOpen = /\bimport\s+\*|\bpytest_generate_tests\b/.test(text);
  const found: Fixtures = { defined: new Map(), requests: [], imported, isOpen };
  const fileMarks = (nodes[0]?.items ?? [])
    .filter(({ start }) => text.startsWith("pytestmark", start))
    .flatMap(assignedItems);
  const generators = new Set(
    nodes.filter(({ type }) => type === "yield").map((node) => node.closest("function_definition")),
  );
  for (const definition of nodes.filter(({ type }) => type === "function_definition")) {
    const isFixture = addFixture(found, definition, generators.has(definition));
    const isTest = definition.get("name")?.text.startsWith("test");
    if ((!isFixture && !isTest) || definition.closest("function_definition")) continue;
    const marks = [...fileMarks, ...decoratorsAround(definition)].map((mark) => mark.text);
    const owner = definition.closest("class_definition");
    // Any other decorator, such as a patch, may pass arguments of its own, and a base class may have such a one.
    const isPlain = marks.every((mark) => PLAIN_MARK.test(mark)) && !owner?.get("superclasses");
    const given = marks.join().split(/\P{ID_Continue}/u);
    for (const { text: written, type, start, end } of definition.get("parameters")?.items ?? []) {
      if (!/^(?:identifier|typed_parameter)$/.test(type) || /^(?:\*|self$)/.test(written)) continue;
      const name = isPlain && type === "identifier" && !given.includes(written) ? written : undefined;
      found.requests.push({ name, start, end, byFixture: isFixture, owner: owner?.get("name")?.text });
    }
  }
  return found;
}

function assignedItems(statement: Node): Node[] {
  const value = statement.get("right") ?? statement.items[0]?.get("right") ?? statement;
  return /^(?:list|tuple)$/.test(value.type) ? value.items : [value];
}

function addFixture({ defined }: Fixtures, definition: Node, yields: boolean): boolean {
  const [decorator, word] = [decoratorsOf(definition).find(({ text }) => FIXTURE.test(text)), definition.get("name")];
  if (!decorator || !word) return false;
  const name = /\bname\s*=\s*["'](\w+)/.exec(decorator.text)?.[1] ?? word.text;
  const isCallable = definition.parent?.parent?.type === "module" && !definition.child("async") && !defined.has(name);
  const gives = isCallable ? (yields ? "yield" : "return") : undefined;
  defined.set(name, { functionName: word.text, offset: word.start, decorator: decorator.start, gives });
  return true;
}

function decoratorsOf({ parent }: Node): Node[] {
  return parent?.type === "decorated_definition" ? parent.items.filter(({ type }) => type === "decorator") : [];
}

function decoratorsAround(definition: Node): Node[] {
  const owner = definition.closest("class_definition");
  const own = decoratorsOf(definition).filter(({ text }) => !FIXTURE.test(text));
  return owner ? [...own, ...decoratorsAround(owner)] : own;
}
