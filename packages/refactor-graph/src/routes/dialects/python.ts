import type { Node } from "../../languages/model/syntax-tree.js";
import type { Dialect, Reader } from "../sketcher.js";
import * as shared from "./readers.js";

const decoratorsOf = ({ parent }: Node): Node[] =>
  parent?.type === "decorated_definition" ? parent.children.filter(({ type }) => type === "decorator") : [];

const readFunction: Reader = (node, sketcher) =>
  sketcher.define(node, "function", {
    name: node.get("name"),
    parameters: (node.get("parameters")?.items ?? [])
      .filter(({ text }, index) => index > 0 || !/^(?:self|cls)$/.test(text))
      .map((each) => ({
        name: each.get("name") ?? each.items[0] ?? each,
        type: each.get("type"),
        fallback: each.get("value"),
      })),
    decorators: decoratorsOf(node),
    body: node.get("body"),
    returnsLast: node.type === "lambda",
  });

const readCall: Reader = (node, sketcher) => {
  const callee = node.get("function");
  const keyed = (each: Node) => (each.type === "keyword_argument" ? [each.get("name"), each.get("value")] : undefined);
  const call = sketcher.call(sketcher.read(callee), shared.argumentsOf(sketcher, node.get("arguments"), keyed));
  const [holder, added] = [callee?.get("object"), call.args.at(-1)];
  if (holder?.type === "identifier" && call.receiver && added && /^(?:append|extend|insert)$/.test(call.name)) {
    const longer = sketcher.join(node, [call.receiver, added]);
    const name = { name: holder.text, offset: holder.start };
    sketcher.variables.set(name, longer, sketcher.within, { node, isNew: false });
  }
  return call;
};

export const python: Dialect = {
  parsedAs: ["python"],
  gives: (call) =>
    call.name === "urljoin"
      ? { kind: "join", path: call.path, offset: call.offset, parts: call.args }
      : shared.resultOf(call),
  readers: {
    string: shared.string,
    concatenated_string: shared.concatenation,
    binary_operator: shared.binary("+"),
    boolean_operator: shared.binary(""),
    conditional_expression: shared.conditional(1),
    list: shared.list,
    tuple: shared.list,
    set: shared.list,
    dictionary: (node, sketcher) =>
      shared.entries(
        sketcher,
        node,
        shared.argumentsOf(sketcher, node, (each) => [each.get("key"), each.get("value")]),
      ),
    attribute: shared.member("object", "attribute"),
    call: readCall,
    assignment: shared.assignment,
    augmented_assignment: shared.assignment,
    as_pattern: (node, sketcher) => sketcher.assign(node.get("alias")?.items[0], node.items[0]),
    return_statement: shared.returning,
    for_statement: (node, sketcher) => shared.loop(sketcher, node.get("left"), node.get("right"), node.get("body")),
    decorated_definition: (node, sketcher) => sketcher.read(node.get("definition")),
    function_definition: readFunction,
    lambda: readFunction,
    class_definition: (node, sketcher) =>
      sketcher.define(node, "class", {
        name: node.get("name"),
        decorators: decoratorsOf(node),
        bases: node.get("superclasses")?.items,
        body: node.get("body"),
      }),
  },
};
