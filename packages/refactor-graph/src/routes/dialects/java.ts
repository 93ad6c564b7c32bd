import type { Node } from "../../languages/model/syntax-tree.js";
import type { Dialect, Reader } from "../sketcher.js";
import * as shared from "./readers.js";

const annotationsOf = (node: Node): Node[] => node.child("modifiers")?.items ?? [];

const readType: Reader = (node, sketcher) =>
  sketcher.define(node, "class", {
    name: node.get("name"),
    decorators: annotationsOf(node),
    bases: node.items
      .filter(({ type }) => /^(?:superclass|super_interfaces|extends_interfaces)$/.test(type))
      .flatMap((each) => (each.child("type_list") ?? each).items),
    body: node.get("body"),
  });

const readMethod: Reader = (node, sketcher) => {
  const [parameters, body] = [node.get("parameters"), node.get("body")];
  return sketcher.define(node, "function", {
    name: node.get("name"),
    parameters: (parameters?.type === "identifier" ? [parameters] : (parameters?.items ?? [])).map((each) => ({
      name: each.get("name") ?? each,
      type: each.get("type"),
    })),
    decorators: annotationsOf(node),
    body,
    returnsLast: body?.type !== "block",
  });
};

const readCall: Reader = (node, sketcher) => {
  const callee = node.get("object") ? sketcher.member(node.get("object"), node.get("name")) : undefined;
  const keyed = (each: Node) => (each.type === "element_value_pair" ? [each.get("key"), each.get("value")] : undefined);
  return sketcher.call(
    callee ?? sketcher.read(node.get("name") ?? node.get("type")),
    shared.argumentsOf(sketcher, node.get("arguments"), keyed),
  );
};

export const java: Dialect = {
  parsedAs: ["java"],
  declaresVariables: true,
  hasBareMembers: true,
  gives: (call) => (/^(?:create|URI|URL)$/.test(call.name) ? call.args[0] : shared.resultOf(call)),
  readers: {
    string_literal: shared.string,
    binary_expression: shared.binary("+"),
    ternary_expression: shared.conditional(0),
    element_value_array_initializer: shared.list,
    array_initializer: shared.list,
    field_access: shared.member("object", "field"),
    scoped_identifier: shared.member("scope", "name"),
    generic_type: shared.first,
    method_invocation: readCall,
    object_creation_expression: readCall,
    annotation: readCall,
    variable_declarator: (node, sketcher) => sketcher.assign(node.get("name"), node.get("value"), true),
    assignment_expression: shared.assignment,
    return_statement: shared.returning,
    class_declaration: readType,
    interface_declaration: readType,
    method_declaration: readMethod,
    constructor_declaration: readMethod,
    lambda_expression: readMethod,
    import_declaration: () => undefined,
  },
};
