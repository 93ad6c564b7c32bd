import type { Node } from "../../languages/model/syntax-tree.js";
import type { Dialect, Reader } from "../sketcher.js";
import * as shared from "./readers.js";

const annotationsOf = (node: Node): Node[] =>
  node.child("modifiers")?.items.filter(({ type }) => type === "annotation") ?? [];

const readType: Reader = (node, sketcher) =>
  sketcher.define(node, "class", {
    name: node.get("name"),
    decorators: annotationsOf(node),
    bases: node.child("delegation_specifiers")?.items,
    body: node.child("class_body"),
  });

const readCall: Reader = (node, sketcher) => {
  const keyed = (each: Node) => (each.child("=") ? each.items : undefined);
  const list = shared.argumentsOf(sketcher, node.child("value_arguments"), keyed);
  const call = sketcher.call(sketcher.read(node.items[0]), list);
  sketcher.read(node.child("annotated_lambda"));
  return call;
};

/** The grammar takes `$name` for text. */
const readString: Reader = (node, sketcher) => {
  if (!/\$\w/.test(node.text)) return shared.string(node, sketcher);
  const parts = Array.from(node.text.slice(1, -1).matchAll(/\$\{[^}]*?(\w*)\}|\$(\w+)|[^$]+/g), (match) => {
    const [text, name] = [match[0], match[1] ?? match[2]];
    const start = node.start + 1 + match.index;
    return name === undefined
      ? sketcher.text({ start }, text)
      : sketcher.name({ start: start + text.lastIndexOf(name), text: name });
  });
  return sketcher.join(node, parts);
};

export const kotlin: Dialect = {
  parsedAs: ["kotlin"],
  declaresVariables: true,
  hasBareMembers: true,
  gives: shared.resultOf,
  readers: {
    string_literal: readString,
    binary_expression: shared.binary("+"),
    collection_literal: shared.list,
    navigation_expression: ({ items }, sketcher) => sketcher.member(items[0], items.at(-1)),
    user_type: (node, sketcher) => sketcher.read(node.items.findLast(({ type }) => type === "identifier")),
    call_expression: readCall,
    constructor_invocation: readCall,
    property_declaration: (node, sketcher) =>
      sketcher.assign(node.child("variable_declaration")?.items[0], node.child("=") && node.items.at(-1), true),
    return_expression: shared.returning,
    class_declaration: readType,
    object_declaration: readType,
    function_declaration: (node, sketcher) =>
      sketcher.define(node, "function", {
        name: node.get("name"),
        parameters: node
          .child("function_value_parameters")
          ?.items.flatMap(({ type, items }) => (type === "parameter" ? { name: items[0], type: items[1] } : [])),
        decorators: annotationsOf(node),
        body: node.child("function_body"),
        returnsLast: !!node.child("function_body")?.child("="),
      }),
  },
};
