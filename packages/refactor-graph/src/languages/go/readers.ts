import type { Builder, Reader, Word } from "../model/builder.js";
import { type Declaration, type Expression, UNKNOWN } from "../model/model.js";
import {
  builtin,
  elementOf,
  parameter,
  readClass,
  readFunction,
  traits,
  typeParameter,
  variable,
  wordsIn,
} from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

const NOT_INHERITED: Partial<Declaration> = { traits: ["final"] };

/** The variable of each type switch, with the value that it is about. */
export const switched: WeakMap<Node, Declaration> = new WeakMap();

function reachOf(name: Word | undefined): Partial<Declaration> {
  return /^\p{Lu}/u.test(name?.text ?? "") ? {} : { reach: "namespace" };
}

/** A name at the top of a file serves the package, and one in a function the code that follows. */
function placementOf(builder: Builder, name: Word | undefined, node: Node): Partial<Declaration> {
  return builder.scope.parent ? { visibleFrom: node.end } : reachOf(name);
}

/** What each name on the left gets. A single call may give several values. */
function valuesFor(builder: Builder, count: number, list: Node | undefined, expected?: Expression): Expression[] {
  const nodes = list?.type === "expression_list" ? list.items : list ? [list] : [];
  const values = nodes.map((node) => builder.read(node, expected));
  const [only = UNKNOWN] = values;
  if (values.length === count) return values;
  const isCall = nodes[0]?.type === "call_expression";
  return Array.from({ length: count }, (_, index) =>
    isCall ? elementOf(only, index) : index === 0 ? only : builtin("bool"),
  );
}

/** `:=` declares only the names that its scope lacks. */
export function declareAll(builder: Builder, node: Node, values: Expression[]): void {
  for (const [index, name] of (node.get("left")?.items ?? []).entries()) {
    if (!node.child(":=") || builder.scope.declarations?.has(name.text)) builder.read(name);
    else variable(builder, name, node, { visibleFrom: node.end }, values[index]);
  }
}

export const readShortDeclaration: Reader = (node, builder) =>
  declareAll(builder, node, valuesFor(builder, node.get("left")?.items.length ?? 0, node.get("right")));

export const readSpec: Reader = (node, builder) => {
  const [names, type] = [node.all("name"), builder.readType(node.get("type"))];
  const values = valuesFor(builder, names.length, node.get("value"), type);
  // A constant without a value repeats the one above it.
  const repeated =
    node.get("value") || type
      ? undefined
      : builder.model.declarations.findLast(({ kind }) => kind === "variable")?.type;
  for (const [index, name] of names.entries())
    variable(builder, name, node, { ...placementOf(builder, name, node), type: type ?? repeated }, values[index]);
};

/** Declares the parameters in a list, and gives the type of each. */
function readParameters(builder: Builder, list: Node | undefined, areInputs: boolean): Expression[] {
  return (list?.items ?? []).flatMap((item) => {
    const written = builder.readType(item.get("type")) ?? UNKNOWN;
    const type = item.type.startsWith("variadic") ? builtin("array", written) : written;
    const names = item.all("name");
    return (names.length > 0 ? names : [undefined]).map((name) => {
      (areInputs ? parameter : variable)(builder, name, item, { type, visibleFrom: list?.end });
      return type;
    });
  });
}

export const readCallable: Reader = (node, builder) => {
  const [name, receiver, result] = [node.get("name"), node.get("receiver"), node.get("result")];
  const more = { ...NOT_INHERITED, ...reachOf(name), memberOf: receiver && UNKNOWN };
  const declaration = builder.define(node, name, "function", more);
  return readFunction(builder, node, declaration, () => {
    const written = receiver?.items[0]?.get("type");
    const typeArguments = (written?.child("generic_type") ?? written)?.get("type_arguments");
    for (const each of typeArguments?.items ?? []) typeParameter(builder, each);
    if (receiver) [declaration.memberOf] = readParameters(builder, receiver, false);
    builder.read(node.get("type_parameters"));
    declaration.signature = readParameters(builder, node.get("parameters"), true).map(() => "");
    const results =
      result?.type === "parameter_list"
        ? readParameters(builder, result, false)
        : builder.readTypes(result && [result]);
    declaration.type = results.length > 1 ? builtin("tuple", ...results) : results[0];
    builder.readAll(node.get("body")?.children ?? []);
  });
};

/** Reads the fields of a struct or the methods of an interface into `declaration`. */
export function readBody(builder: Builder, node: Node, declaration: Declaration, body: Node): Expression {
  const bases: Expression[] = [];
  const readMember = (member: Node) => {
    if (member.type === "method_elem") return void builder.read(member);
    const [names, type] = [member.all("name"), builder.readType(member.get("type") ?? member) ?? UNKNOWN];
    for (const name of names) builder.declare(name, "variable", { ...NOT_INHERITED, ...reachOf(name), type });
    if (names.length > 0) return;
    // An embedded type lends its members, and in a struct it also names a field.
    bases.push(type);
    const name = type.kind === "instance" && type.of.kind === "name" ? type.of : undefined;
    if (name) name.use = "implementation";
    if (name && body.type === "struct_type")
      builder.declare(
        { start: name.offset, text: name.text },
        "variable",
        { ...NOT_INHERITED, type },
        { use: name.use },
      );
  };
  Object.assign(declaration, { bases, traits: body.type === "interface_type" ? ["interface"] : ["mixin"] });
  const members = (body.child("field_declaration_list") ?? body).items;
  const header = () => builder.read(node.get("type_parameters"));
  return {
    kind: "instance",
    of: readClass(builder, node, declaration, header, body, () => members.forEach(readMember)),
  };
}

export const readTypeSpec: Reader = (node, builder) => {
  const [name, type] = [node.get("name"), node.get("type")];
  const declaration = builder.define(node, name, "type", reachOf(name));
  if (type?.type === "struct_type" || type?.type === "interface_type")
    return void readBody(builder, node, declaration, type);
  const header = () => {
    builder.read(node.get("type_parameters"));
    declaration.type = builder.readType(type);
    if (declaration.type?.kind === "instance") declaration.bases = [declaration.type];
  };
  if (node.type === "type_alias") builder.within("block", node, header, declaration);
  else readClass(builder, node, Object.assign(declaration, { traits: ["mixin"] }), header, undefined);
};

/** `expected` is its type, which an inner literal leaves out. */
export const readLiteralValue: Reader = (node, builder, expected = UNKNOWN) => {
  for (const item of node.items) {
    const [key, value] = item.type === "keyed_element" ? item.items : [undefined, item];
    const name = key?.child("identifier");
    if (name) builder.name(name, "key", { receiver: expected });
    else builder.read(key, elementOf(expected, "key"));
    builder.read(value, elementOf(expected, "index"));
  }
  return expected;
};

export const readCall: Reader = (node, builder) => {
  const [target, nodes = []] = [node.get("function"), node.get("arguments")?.items];
  const callee = builder.read(target);
  const called = callee.kind === "name" ? callee.text : "";
  if (target?.type === "identifier" && (called === "new" || called === "make")) {
    builder.readAll(nodes.slice(1));
    return builder.readType(nodes[0]);
  }
  const values = builder.readArguments(callee, nodes);
  if (called.endsWith("ByName") && nodes[0]?.type === "interpreted_string_literal")
    builder.member(wordsIn(nodes[0], /\w+/g)[0], UNKNOWN, { isQuoted: true });
  const typeArguments = node.get("type_arguments");
  // A conversion to a type that is written out, such as `[]byte(text)`, has that type.
  return callee.kind === "builtin"
    ? callee
    : builder.call(callee, values, typeArguments && builder.readTypes(typeArguments.items));
};

export const readImport: Reader = (node, builder) => {
  const [name, path] = [node.get("name"), node.get("path")];
  if (!path) return;
  const value = builder.module(path.text.slice(1, -1));
  const [last] = wordsIn(path, /(\w+)(?:[./]v\d+|-go|\.go)?["`]$/g);
  if (name?.type === "dot") builder.importAll(value, "scope");
  else builder.define(node, name ?? last, "alias", { value, reach: "file", traits: traits({ "module name": !name }) });
  // What stands above `import "C"` is C code.
  const statement = path.text === '"C"' ? node.closest("import_declaration") : undefined;
  const start = statement?.parent?.child("package_clause")?.end;
  if (statement && start) builder.opaque(start, statement.start, 'in the C code above import "C"');
};

export const readString: Reader = (node, builder) => {
  for (const word of node.text.includes("{{") ? wordsIn(node, /(?<=\{\{[^}]{0,200}\.)\w+/g) : []) {
    builder.member(word, UNKNOWN, { isQuoted: true, obstacle: "in a template" });
  }
  return builtin("string");
};
