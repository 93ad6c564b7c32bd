import type { Node } from "../../languages/model/syntax-tree.js";
import type { Dialect, Reader } from "../sketcher.js";
import * as shared from "./readers.js";

const attributesOf = (node: Node): Node[] =>
  node.children.flatMap((each) => (each.type === "attribute_list" ? each.items : []));

const readFunction: Reader = (node, sketcher) => {
  const [parameters, body] = [node.get("parameters"), node.get("body")];
  return sketcher.define(node, "function", {
    name: node.get("name"),
    parameters: (parameters?.type === "implicit_parameter" ? [parameters] : (parameters?.items ?? [])).map((each) => ({
      name: each.get("name") ?? each,
      type: each.get("type"),
      isReceiver: /^this\s/.test(each.text),
    })),
    decorators: attributesOf(node),
    body,
    returnsLast: body?.type !== "block",
  });
};

const readCall: Reader = (node, sketcher) => {
  const callee = sketcher.read(node.get("function") ?? node.get("type") ?? node.get("name"));
  const keyed = (each: Node) => (each.get("name") ? each.items : undefined);
  const list = node.child("argument_list", "attribute_argument_list");
  return sketcher.call(callee, shared.argumentsOf(sketcher, list, keyed));
};

const readMember =
  (receiver: string): Reader =>
  (node, sketcher) => {
    const name = node.get("name");
    return sketcher.member(node.get(receiver), name?.type === "generic_name" ? name.items[0] : name);
  };

export const csharp: Dialect = {
  parsedAs: ["csharp"],
  declaresVariables: true,
  hasBareMembers: true,
  gives: (call) => {
    const [first] = call.args;
    if (call.name === "nameof" && first?.kind === "name") return { ...first, kind: "text", text: first.name };
    return call.name === "Uri" ? call.args.at(-1) : shared.resultOf(call);
  },
  readers: {
    string_literal: shared.string,
    verbatim_string_literal: shared.string,
    interpolated_string_expression: shared.string,
    binary_expression: shared.binary("+"),
    conditional_expression: shared.conditional(0),
    initializer_expression: shared.list,
    collection_expression: shared.list,
    member_access_expression: readMember("expression"),
    qualified_name: readMember("qualifier"),
    generic_name: shared.first,
    invocation_expression: readCall,
    object_creation_expression: readCall,
    attribute: readCall,
    variable_declarator: (node, sketcher) => sketcher.assign(node.get("name"), node.items[1], true),
    property_declaration: (node, sketcher) => sketcher.assign(node.get("name"), node.get("value"), true),
    assignment_expression: shared.assignment,
    return_statement: shared.returning,
    method_declaration: readFunction,
    local_function_statement: readFunction,
    lambda_expression: readFunction,
    class_declaration: (node, sketcher) =>
      sketcher.define(node, "class", {
        name: node.get("name"),
        decorators: attributesOf(node),
        bases: node.child("base_list")?.items.filter(({ type }) => type !== "argument_list"),
        body: node.get("body"),
      }),
    using_directive: () => undefined,
  },
};
