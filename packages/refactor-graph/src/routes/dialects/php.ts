import type { Node } from "../../languages/model/syntax-tree.js";
import type { Dialect, Reader } from "../sketcher.js";
import * as shared from "./readers.js";

const readFunction: Reader = (node, sketcher) =>
  sketcher.define(node, "function", {
    name: node.get("name"),
    parameters: node.get("parameters")?.items.map((each) => ({
      name: each.get("name")?.items[0],
      type: each.get("type"),
      fallback: each.get("default_value"),
    })),
    body: node.get("body"),
    returnsLast: node.type === "arrow_function",
  });

const readCall: Reader = (node, sketcher) => {
  const receiver = node.get("object") ?? node.get("scope");
  const callee = receiver && sketcher.member(receiver, node.get("name"));
  const keyed = (each: Node) => (each.get("name") ? each.items : undefined);
  return sketcher.call(
    callee ?? sketcher.read(node.items[0]),
    shared.argumentsOf(sketcher, node.child("arguments"), keyed),
  );
};

const readArray: Reader = (node, sketcher) => {
  if (!node.items.some((each) => each.child("=>"))) return shared.list(node, sketcher);
  const keyed = (each: Node) => (each.child("=>") ? each.items : undefined);
  return shared.entries(sketcher, node, shared.argumentsOf(sketcher, node, keyed));
};

const readElement: Reader = ({ items: [name, value] }, sketcher) => sketcher.assign(name, value);

export const php: Dialect = {
  parsedAs: ["php"],
  gives: (call) => (/^(?:url|secure_url|base_path)$/.test(call.name) ? call.args[0] : shared.resultOf(call)),
  readers: {
    string: shared.string,
    encapsed_string: shared.string,
    binary_expression: shared.binary("."),
    conditional_expression: shared.conditional(0),
    array_creation_expression: readArray,
    qualified_name: (node, sketcher) => sketcher.read(node.items.at(-1)),
    member_access_expression: shared.member("object", "name"),
    class_constant_access_expression: ({ items }, sketcher) => sketcher.member(items[0], items[1]),
    function_call_expression: readCall,
    member_call_expression: readCall,
    scoped_call_expression: readCall,
    object_creation_expression: readCall,
    // A file that is included where it is named reads like a call.
    require_expression: (node, sketcher) =>
      sketcher.call(sketcher.name({ start: node.start, text: "require" }), shared.argumentsOf(sketcher, node)),
    assignment_expression: shared.assignment,
    augmented_assignment_expression: shared.assignment,
    const_element: readElement,
    property_element: readElement,
    return_statement: shared.returning,
    function_definition: readFunction,
    method_declaration: readFunction,
    anonymous_function: readFunction,
    arrow_function: readFunction,
    class_declaration: (node, sketcher) =>
      sketcher.define(node, "class", { name: node.get("name"), body: node.get("body") }),
  },
};
