import type { Node } from "../../languages/model/syntax-tree.js";
import type { Dialect, Reader } from "../sketcher.js";
import * as shared from "./readers.js";

const readFunction: Reader = (node, sketcher) =>
  sketcher.define(node, "function", {
    name: node.get("name"),
    parameters: node
      .get("parameters")
      ?.items.flatMap((each) => each.all("name").map((name) => ({ name, type: each.get("type") }))),
    body: node.get("body"),
  });

const readAssignment: Reader = (node, sketcher) => {
  const names = node.get("left")?.items ?? node.all("name");
  const values = (node.get("right") ?? node.get("value"))?.items ?? [];
  for (const [index, name] of names.entries()) {
    if (node.child("+=")) sketcher.store(name, sketcher.join(node, sketcher.readAll([name, values[index]])));
    else sketcher.assign(name, values[index], node.type !== "assignment_statement");
  }
};

const readLiteral: Reader = (node, sketcher) => {
  if (!node.child("keyed_element")) return shared.list(node, sketcher);
  const keyed = (each: Node) => (each.type === "keyed_element" ? each.items : undefined);
  return shared.entries(sketcher, node, shared.argumentsOf(sketcher, node, keyed));
};

export const go: Dialect = {
  parsedAs: ["go"],
  declaresVariables: true,
  hasRecordMembers: true,
  gives: shared.resultOf,
  readers: {
    interpreted_string_literal: shared.string,
    raw_string_literal: shared.string,
    binary_expression: shared.binary("+"),
    composite_literal: (node, sketcher) => sketcher.read(node.get("body")),
    literal_value: readLiteral,
    selector_expression: shared.member("operand", "field"),
    call_expression: (node, sketcher) =>
      sketcher.call(sketcher.read(node.get("function")), shared.argumentsOf(sketcher, node.get("arguments"))),
    short_var_declaration: readAssignment,
    assignment_statement: readAssignment,
    var_spec: readAssignment,
    const_spec: readAssignment,
    expression_list: (node, sketcher) => sketcher.readAll(node.items)[0],
    return_statement: shared.returning,
    function_declaration: readFunction,
    method_declaration: readFunction,
    func_literal: readFunction,
    import_declaration: () => undefined,
  },
};
