// Variables. Their names leave out the `$`, so that `$this->total` and the property `$total` spell the same name. A
// function's variable is declared where it first stands, and a file's where it is first assigned.
import type { Builder, Reader, Word } from "../model/builder.js";
import { type Expression, type Name, type Scope, UNKNOWN } from "../model/model.js";
import { elementOf } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readAnnotation, tagsBefore } from "./docblocks.js";

const SUPERGLOBAL = /^(?:GLOBALS|_(?:GET|POST|FILES|COOKIE|SESSION|REQUEST|SERVER|ENV))$/;

/** For each function, the variables that `use` and `global` take from outside. An arrow function takes all that it finds. */
export const captured: WeakMap<Scope, Set<string> | "all"> = new WeakMap();

export function wordOf(variable: Node): Word {
  const [inner] = variable.items;
  return inner ? wordOf(inner) : variable;
}

/** Whether a variable is already one of the function that is being read, or one that it takes from outside. */
function isKnown(scope: Scope | undefined, text: string): boolean {
  if (!scope) return false;
  if (scope.declarations?.get(text)?.some(({ space }) => space === "variable")) return true;
  const taken = captured.get(scope);
  return taken === "all" ? isKnown(scope.parent, text) : (taken?.has(text) ?? false);
}

export function readVariable(builder: Builder, word: Word, more: Partial<Name> = {}): Expression {
  if (word.text === "this") return builder.self();
  if (SUPERGLOBAL.test(word.text)) return builder.name(word, "label");
  const { scope } = builder;
  // A function may fill it through a reference, as `preg_match` does.
  if (scope.kind === "function" && !isKnown(scope, word.text) && captured.get(scope) !== "all") {
    const declaration = builder.declare(
      word,
      "variable",
      { space: "variable", assignments: [{ value: UNKNOWN, at: 0, until: scope.end }] },
      more,
    );
    return { kind: "declared", declaration };
  }
  return builder.bare(word, { space: "variable", ...more });
}

/** Gives a value to the target of an assignment, a loop or a `catch`. */
export function bind(builder: Builder, target: Node | undefined, value: Expression, statement: Node): void {
  if (!target) return;
  const isSure = statement.type === "assignment_expression" && statement.parent?.type === "expression_statement";
  const body = statement.get("body");
  const timing = body ? { at: target.end, until: body.end } : isSure ? {} : { until: statement.end };
  const property = /^\$this->\w+$/.test(target.text) ? target.get("name") : undefined;
  const self = builder.self();
  if (target.type === "variable_name" && !SUPERGLOBAL.test(wordOf(target).text)) {
    const word = wordOf(target);
    const scope = builder.scope.kind === "module" ? builder.model.root : builder.scope;
    const variable = isKnown(scope, word.text)
      ? builder.bare(word, { space: "variable" })
      : builder.declare(word, "variable", { space: "variable", scope });
    builder.assign(variable, value, statement, timing);
  } else if (property && self.kind === "self") {
    const more = { scope: self.of.body, space: "property" };
    builder.assign(builder.declare(property, "variable", { ...more, traits: ["implied"] }), value, statement);
  } else if (target.type === "by_ref") bind(builder, target.items[0], value, statement);
  else if (target.type === "list_literal") {
    for (const item of target.items) {
      const isKey = target.children[target.children.indexOf(item) + 1]?.type === "=>";
      if (isKey) builder.read(item);
      else bind(builder, item, UNKNOWN, statement);
    }
  } else {
    builder.read(target);
    // `$carts[] = $cart` may put anything into the array.
    const array = target.type === "subscript_expression" ? target.items[0] : undefined;
    const name =
      array?.type === "variable_name"
        ? builder.model.names.findLast(({ offset }) => offset === array.start + 1)
        : undefined;
    if (name) builder.assign(name, UNKNOWN, statement, { until: statement.end });
  }
}

/** The type that `@var` gives to a variable of a statement. The annotation's own mention of the variable is read too. */
function annotatedType(
  builder: Builder,
  statement: Node | undefined,
  target: Node | undefined,
): Expression | undefined {
  const tags = statement ? tagsBefore(statement).filter(({ name }) => name === "var") : [];
  const annotations = tags.map((tag) => readAnnotation(builder, tag));
  for (const { subject } of annotations) if (subject) builder.bare(subject, { space: "variable", use: "doc" });
  return annotations.find(({ subject }) => !subject || `$${subject.text}` === target?.text)?.type;
}

export const readAssignment: Reader = (node, builder) => {
  const left = node.get("left");
  const value = builder.read(node.get("right"));
  const statement = node.parent?.type === "expression_statement" ? node.parent : undefined;
  const given = annotatedType(builder, statement, left) ?? value;
  const isPlain = node.type !== "augmented_assignment_expression";
  bind(builder, left, isPlain || node.child("??=") ? given : UNKNOWN, node);
  return isPlain ? given : UNKNOWN;
};

export const readForeach: Reader = (node, builder) => {
  const [source, target] = node.items;
  const element = elementOf(builder.read(source), "loop");
  const [key, item] = target?.type === "pair" ? target.items : [undefined, target];
  bind(builder, key, UNKNOWN, node);
  bind(builder, item, annotatedType(builder, node, item) ?? element, node);
  builder.readRest(node, source, target);
};
