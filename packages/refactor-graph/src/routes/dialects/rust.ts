import type { Dialect, Reader } from "../sketcher.js";
import * as shared from "./readers.js";

const readFunction: Reader = (node, sketcher) =>
  sketcher.define(node, "function", {
    name: node.get("name"),
    parameters: node
      .get("parameters")
      ?.items.filter(({ type }) => type !== "self_parameter")
      .map((each) => ({ name: each.get("pattern") ?? each, type: each.get("type") })),
    body: node.get("body"),
    returnsLast: true,
  });

/** The arguments of `format!` are tokens, of which the last name of each stands for it. */
const readMacro: Reader = (node, sketcher) => {
  const [format, ...tokens] = node.child("token_tree")?.children.slice(1) ?? [];
  if (node.get("macro")?.text !== "format") return undefined;
  const values = tokens.filter((_, index) => /^[,)]$/.test(tokens[index + 1]?.type ?? ""));
  const names = Array.from(format?.text.matchAll(/(?<=\{)[a-z_]\w*/gi) ?? [], ({ index, 0: text }) =>
    sketcher.name({ start: (format?.start ?? 0) + index, text }),
  );
  return shared.formatted(
    sketcher.read(format),
    sketcher.readAll(values),
    new Map(names.map((each) => [each.name, each])),
  );
};

const readBinding: Reader = (node, sketcher) =>
  void sketcher.assign(node.get("pattern") ?? node.get("name"), node.get("value"), true);

export const rust: Dialect = {
  parsedAs: ["rust"],
  declaresVariables: true,
  gives: shared.resultOf,
  readers: {
    string_literal: shared.string,
    raw_string_literal: shared.string,
    binary_expression: shared.binary("+"),
    array_expression: shared.list,
    field_expression: shared.member("value", "field"),
    scoped_identifier: shared.member("path", "name"),
    generic_function: shared.first,
    generic_type: shared.first,
    macro_invocation: readMacro,
    call_expression: (node, sketcher) =>
      sketcher.call(sketcher.read(node.get("function")), shared.argumentsOf(sketcher, node.get("arguments"))),
    let_declaration: readBinding,
    const_item: readBinding,
    static_item: readBinding,
    assignment_expression: shared.assignment,
    return_expression: shared.returning,
    block: (node, sketcher) => sketcher.readAll(node.items).at(-1),
    function_item: readFunction,
    closure_expression: readFunction,
    // A module of tests is one of the few things that hold calls and are no function.
    mod_item: (node, sketcher) => sketcher.define(node, "class", { name: node.get("name"), body: node.get("body") }),
    use_declaration: () => undefined,
  },
};
