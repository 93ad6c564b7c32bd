import type { Node } from "../../languages/model/syntax-tree.js";
import type { Dialect, Reader } from "../sketcher.js";
import * as shared from "./readers.js";

const keyed = (node: Node) =>
  node.type === "pair" ? [node.get("key"), node.get("value") ?? node.get("key")] : undefined;

const readFunction: Reader = (node, sketcher) =>
  sketcher.define(node, "function", {
    name: node.get("name"),
    parameters: node.get("parameters")?.items.map((each) => ({
      name: each.get("name") ?? each,
      fallback: each.get("value"),
    })),
    body: node.get("body"),
    returnsLast: true,
  });

/** A block is the last argument. */
const readCall: Reader = (node, sketcher) => {
  const callee = sketcher.member(node.get("receiver"), node.get("method")) ?? sketcher.read(node.get("receiver"));
  const list = shared.argumentsOf(sketcher, node.get("arguments"), keyed);
  if (node.get("block")) list.push([undefined, sketcher.read(node.get("block"))]);
  return sketcher.call(callee, list);
};

export const ruby: Dialect = {
  parsedAs: ["ruby"],
  gives: (call) => (call.name === "URI" ? call.args[0] : shared.resultOf(call)),
  readers: {
    string: shared.string,
    bare_string: shared.string,
    bare_symbol: shared.string,
    simple_symbol: shared.string,
    delimited_symbol: shared.string,
    regex: (node, sketcher) => ({ kind: "text", ...sketcher.at(node), text: node.text }),
    binary: shared.binary("+"),
    conditional: shared.conditional(0),
    array: shared.list,
    string_array: shared.list,
    symbol_array: shared.list,
    hash: (node, sketcher) => shared.entries(sketcher, node, shared.argumentsOf(sketcher, node, keyed)),
    scope_resolution: shared.member("scope", "name"),
    instance_variable: (node, sketcher) => sketcher.name(node),
    call: readCall,
    assignment: shared.assignment,
    operator_assignment: shared.assignment,
    return: shared.returning,
    method: readFunction,
    singleton_method: readFunction,
    do_block: readFunction,
    block: readFunction,
  },
};
