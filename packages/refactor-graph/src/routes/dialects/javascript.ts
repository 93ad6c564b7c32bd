import type { Node } from "../../languages/model/syntax-tree.js";
import type { Argument, Dialect, Reader, Sketcher } from "../sketcher.js";
import { type Call, isDefinition, nameOf, type Term, textOf } from "../terms.js";
import * as shared from "./readers.js";

/** A decorator stands inside its definition, before it, or in the export around it. */
function decoratorsOf(node: Node): Node[] {
  const siblings = node.parent?.children ?? [];
  const before = siblings.slice(0, siblings.indexOf(node));
  const start = before.findLastIndex(({ type }) => !/^(?:decorator|comment|export|default)$/.test(type));
  return [...before.slice(start + 1), ...node.children].filter(({ type }) => type === "decorator");
}

const readFunction: Reader = (node, sketcher) => {
  const body = node.get("body");
  const written = node.get("parameters")?.items ?? node.all("parameter");
  return sketcher.define(node, "function", {
    name: node.get("name"),
    parameters: written.map((each) => ({
      name: each.get("pattern") ?? (each.type === "assignment_pattern" ? each.get("left") : each),
      type: each.get("type"),
      fallback: each.get("value") ?? (each.type === "assignment_pattern" ? each.get("right") : undefined),
    })),
    decorators: node.type === "method_definition" ? decoratorsOf(node) : [],
    body,
    returnsLast: body?.type !== "statement_block",
  });
};

const readClass: Reader = (node, sketcher) => {
  const [base] = node.child("class_heritage")?.items ?? [];
  const parts = { name: node.get("name"), decorators: decoratorsOf(node), body: node.get("body") };
  return sketcher.define(node, "class", { ...parts, bases: base ? [base.get("value") ?? base] : [] });
};

const readCall: Reader = (node, sketcher) => {
  const callee = node.get("function") ?? node.get("constructor");
  // `client[method](url)` reads like `client.request(url, { method })`.
  const method = callee?.type === "subscript_expression" ? callee.get("index") : undefined;
  if (callee && method && /method|verb/i.test(method.text)) {
    const request = sketcher.name({ start: method.start - 1, text: "request" }, sketcher.read(callee.get("object")));
    return sketcher.call(request, [
      ["method", sketcher.read(method)],
      ...shared.argumentsOf(sketcher, node.get("arguments")),
    ]);
  }
  const call = sketcher.call(sketcher.read(callee), shared.argumentsOf(sketcher, node.get("arguments")));
  const specifier = /^(?:require|import)$/.test(callee?.text ?? "") ? textOf(call.args[0]) : undefined;
  return specifier === undefined ? call : { kind: "module", ...sketcher.at(node), specifier };
};

function readEntry(node: Node, sketcher: Sketcher): Argument {
  const key = node.get("key");
  if (key) return [shared.keyOf(sketcher, key), sketcher.read(node.get("value"))];
  const value = sketcher.read(node);
  return [node.type === "spread_element" ? undefined : nameOf(value), value];
}

const readDeclarator: Reader = (node, sketcher) => {
  const [name, value] = [node.get("name"), node.get("value")];
  if (name?.type === "identifier" && value) sketcher.assign(name, value, true);
  else if (name) sketcher.bind(name, sketcher.read(value));
};

const readAssignment: Reader = (node, sketcher) => {
  const value = shared.assignment(node, sketcher);
  const left = node.get("left");
  const exported = /^(?:module\.exports|(?:module\.)?exports\.(\w+))$/.exec(left?.text ?? "");
  if (exported && value) sketcher.sketch.exports.set(exported[1] ?? "default", value);
  const [record, key = ""] = [left?.get("object"), left?.get("property")?.text];
  // `options.method = "POST"` gives the variable a record with that entry.
  if (value && record?.type === "identifier" && /^(?:method|url)$/.test(key)) {
    const changed = shared.entries(sketcher, node, [
      [undefined, sketcher.read(record)],
      [key, value],
    ]);
    sketcher.variables.set({ name: record.text, offset: record.start }, changed, sketcher.within, {
      node,
      isNew: false,
    });
  }
  // A setting of a client reads like a call that makes it.
  if (value && left?.text.endsWith(".defaults.baseURL")) sketcher.call(sketcher.read(left), [[undefined, value]]);
  if (value && left && /\blocation(?:\.href)?$/.test(left.text))
    sketcher.call({ kind: "name", ...sketcher.at(left), name: "visit", values: [] }, [[undefined, value]]);
  return value;
};

const readImport: Reader = (node, sketcher) => {
  const specifier = node.get("source")?.text.slice(1, -1) ?? "";
  const name = node.child("import_clause")?.child("identifier");
  const module: Term = { kind: "module", ...sketcher.at(node), specifier };
  if (name) sketcher.variables.set({ name: name.text, offset: name.start }, module, undefined);
};

const readExport: Reader = (node, sketcher) => {
  const { exports } = sketcher.sketch;
  const declaration = node.get("declaration") ?? node.get("value");
  const value = sketcher.read(declaration);
  if (node.child("default")) exports.set("default", value);
  else if (isDefinition(value)) exports.set(value.name, value);
  const declared = declaration?.items.flatMap(
    (each) => (each.type === "variable_declarator" && each.get("name")) || [],
  );
  const words = declared?.flatMap((name) => (name.type === "identifier" ? name : name.items)) ?? [];
  for (const word of words.map((each) => each.get("value") ?? each)) exports.set(word.text, sketcher.name(word));
  for (const specifier of node.child("export_clause")?.items ?? []) {
    const name = specifier.get("name");
    if (name) exports.set(specifier.get("alias")?.text ?? name.text, sketcher.name(name));
  }
};

/** An element with an address is a call of its tag, with its attributes as options. */
const readElement: Reader = (node, sketcher) => {
  const attributes = node
    .all("attribute")
    .map(({ items: [key, value] }): Argument => [key?.text, sketcher.read(value)]);
  const tag = node.get("name");
  if (tag && attributes.some(([key]) => /^(?:href|src|action|to)$/.test(key ?? "")))
    sketcher.call({ kind: "name", ...sketcher.at(tag), name: `<${tag.text}>`, values: [] }, attributes);
};

function gives(call: Call): Term | undefined {
  const { name, args, receiver, path, offset } = call;
  const [address, base] = args;
  if (name === "URL" && address && base) return { kind: "join", path, offset, parts: [base, address] };
  if (/^(?:URL|String|encodeURI)$/.test(name)) return address;
  if (name === "useMemo" && address?.kind === "function") return { kind: "either", path, offset, of: address.returns };
  if (name === "useCallback" || name === "createRoute") return address;
  if (name === "concat" && receiver) return { kind: "join", path, offset, parts: [receiver, ...args] };
  return name === "bind" ? receiver : shared.resultOf(call);
}

export const javascript: Dialect = {
  parsedAs: ["javascript", "typescript", "tsx", "vue", "svelte", "astro"],
  declaresVariables: true,
  hasRecordMembers: true,
  gives,
  readers: {
    string: shared.string,
    template_string: shared.string,
    binary_expression: shared.binary("+"),
    ternary_expression: shared.conditional(0),
    array: shared.list,
    object: (node, sketcher) =>
      shared.entries(
        sketcher,
        node,
        node.items.map((each) => readEntry(each, sketcher)),
      ),
    member_expression: shared.member("object", "property"),
    subscript_expression: (node, sketcher) => {
      const [record, key] = sketcher.readAll([node.get("object"), node.get("index")]);
      return key?.kind === "text" ? sketcher.name({ start: key.offset + 1, text: key.text }, record) : undefined;
    },
    as_expression: shared.first,
    satisfies_expression: shared.first,
    call_expression: readCall,
    new_expression: readCall,
    variable_declarator: readDeclarator,
    assignment_expression: readAssignment,
    augmented_assignment_expression: shared.assignment,
    public_field_definition: (node, sketcher) => sketcher.assign(node.get("name"), node.get("value")),
    field_definition: (node, sketcher) => sketcher.assign(node.get("property"), node.get("value")),
    enum_assignment: (node, sketcher) => {
      const value = sketcher.readHeld(node.get("name")?.text, node.get("value"));
      sketcher.sketch.bindings.set(node.start, [value]);
    },
    return_statement: shared.returning,
    for_in_statement: (node, sketcher) => shared.loop(sketcher, node.get("left"), node.get("right"), node.get("body")),
    function_declaration: readFunction,
    function_expression: readFunction,
    arrow_function: readFunction,
    method_definition: readFunction,
    class_declaration: readClass,
    abstract_class_declaration: readClass,
    class: readClass,
    class_body: (node, sketcher) => void sketcher.readAll(node.items.filter(({ type }) => type !== "decorator")),
    import_statement: readImport,
    export_statement: readExport,
    jsx_opening_element: readElement,
    jsx_self_closing_element: readElement,
    type_annotation: () => undefined,
    interface_declaration: () => undefined,
    type_alias_declaration: () => undefined,
  },
};
