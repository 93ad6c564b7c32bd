// pytest ties a parameter to a fixture by name alone.
import { posix } from "node:path";
import { roleOf, type SyntaxNode, withSyntaxTree } from "@neurospec/core-index/syntax";
import type { SourceFile } from "../project/source-file.js";
import type { Mention } from "../syntax/mention.js";
import { ancestor, fieldText, isField } from "../syntax/nodes.js";

const FIXTURE = /^@(?:\w+\.)*fixture\b/;
/** A mark that spells out the names of any arguments that it gives. */
const PLAIN_MARK = /^@?(?:pytest\.)?mark\.(?!parametrize\(\s*[([]?\s*[^\s"'([])/;

export interface Fixture {
  functionName: string;
  /** The offset of its decorator's `@`. */
  decorator: number;
  /** How a call leads to the value. That of an async fixture, or of one in a class, is out of reach. */
  gives?: "return" | "yield";
}

export interface Request {
  /** Not set where the value may come from something other than a fixture of the file or of a conftest.py. */
  name?: string;
  /** Where the parameter ends. */
  end: number;
  /** A fixture asks, and gets whatever the name means to each test that uses it. */
  byFixture: boolean;
  /** The class of the method that asks. */
  owner?: string;
}

export interface FixtureUse {
  /** By the name that it is asked for. */
  fixtures: Map<string, Fixture>;
  /** Every parameter without a default value, of the tests and fixtures. */
  requests: Request[];
  /** The names that it imports, any of which may be a fixture. */
  imported: string[];
  /** It may supply any name, through `import *` or by generating tests. */
  isOpen: boolean;
}

export function isRunByPytest(path: string): boolean {
  return roleOf(path) === "test" || isConftest(path);
}

export function isConftest(path: string): boolean {
  return posix.basename(path) === "conftest.py";
}

/** Whether this declaration defines a fixture, or is a parameter that asks for one. */
export function fixtureRoleOf(node: SyntaxNode): Mention["fixture"] {
  const definition = ancestor(node, ["function_definition"], 3);
  if (!definition) return undefined;
  const fixture = fixtureDecoratorOf(definition);
  if (node.parent?.id === definition.id && isField(node, "name")) {
    return fixture && !/\bname\s*=/.test(fixture.text) ? "defined" : undefined;
  }
  const isRequired = /^(?:parameters|typed_parameter)$/.test(node.parent?.type ?? "") && node.text !== "self";
  return isRequired && (fixture || isTest(definition)) ? "requested" : undefined;
}

export async function readFixtureUse({ path, text }: SourceFile): Promise<FixtureUse> {
  const isOpen = /\bimport\s+\*|\bpytest_generate_tests\b/.test(text);
  const use: FixtureUse = { fixtures: new Map(), requests: [], imported: [], isOpen };
  await withSyntaxTree(path, text, (root) => {
    use.imported = root.descendantsOfType("import_from_statement").flatMap(boundNames);
    const fileMarks = root.namedChildren.filter(({ text }) => text.startsWith("pytestmark")).flatMap(assignedItems);
    for (const definition of root.descendantsOfType("function_definition")) {
      const isFixture = addFixture(use, definition);
      if ((!isFixture && !isTest(definition)) || ancestor(definition, ["function_definition"])) continue;
      const marks = [...fileMarks, ...decoratorsAround(definition)].map((mark) => mark.text);
      const owner = ancestor(definition, ["class_definition"]);
      // Any other decorator, such as a patch, may pass arguments of its own, and a base class may have such a one.
      const isPlain = marks.every((mark) => PLAIN_MARK.test(mark)) && !owner?.childForFieldName("superclasses");
      const given = marks.join().split(/\P{ID_Continue}/u);
      for (const { text: written, type, endIndex } of requiredParameters(definition)) {
        const name = isPlain && type === "identifier" && !given.includes(written) ? written : undefined;
        use.requests.push({ name, end: endIndex, byFixture: isFixture, owner: fieldText(owner, "name") });
      }
    }
  });
  return use;
}

function assignedItems(statement: SyntaxNode): SyntaxNode[] {
  const value = statement.firstNamedChild?.childForFieldName("right") ?? statement;
  return /^(?:list|tuple)$/.test(value.type) ? value.namedChildren : [value];
}

function addFixture({ fixtures }: FixtureUse, definition: SyntaxNode): boolean {
  const decorator = fixtureDecoratorOf(definition);
  if (!decorator) return false;
  const functionName = fieldText(definition, "name") ?? "";
  const name = /\bname\s*=\s*["'](\w+)/.exec(decorator.text)?.[1] ?? functionName;
  const yields = definition
    .descendantsOfType("yield")
    .some((each) => ancestor(each, ["function_definition"])?.id === definition.id);
  const isCallable =
    definition.parent?.parent?.type === "module" && !definition.text.startsWith("async") && !fixtures.has(name);
  const gives = yields ? "yield" : "return";
  fixtures.set(name, { functionName, decorator: decorator.startIndex, gives: isCallable ? gives : undefined });
  return true;
}

function requiredParameters(definition: SyntaxNode): SyntaxNode[] {
  const parameters = definition.childForFieldName("parameters")?.namedChildren ?? [];
  return parameters.filter(
    ({ type, text }) => /^(?:identifier|typed_parameter)$/.test(type) && !/^(?:\*|self$)/.test(text),
  );
}

function boundNames(statement: SyntaxNode): string[] {
  return statement.childrenForFieldName("name").map((name) => fieldText(name, "alias") ?? name.text);
}

function isTest(definition: SyntaxNode): boolean {
  return fieldText(definition, "name")?.startsWith("test") ?? false;
}

function decoratorsOf({ parent }: SyntaxNode): SyntaxNode[] {
  return parent?.type === "decorated_definition" ? parent.namedChildren.filter(({ type }) => type === "decorator") : [];
}

function decoratorsAround(definition: SyntaxNode): SyntaxNode[] {
  const owner = ancestor(definition, ["class_definition"]);
  const own = decoratorsOf(definition).filter(({ text }) => !FIXTURE.test(text));
  return owner ? [...own, ...decoratorsAround(owner)] : own;
}

function fixtureDecoratorOf(definition: SyntaxNode): SyntaxNode | undefined {
  return decoratorsOf(definition).find(({ text }) => FIXTURE.test(text));
}
