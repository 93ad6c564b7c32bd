// The readers that several grammars share.
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Argument, Reader, Sketcher } from "../sketcher.js";
import { type Call, nameOf, type Term, textOf } from "../terms.js";

const QUOTES = /^(?:[a-z@$]{0,2}#*["'`]+|:|%[a-z]?\W)|["'`]+#*$/gi;
const PLACEHOLDER = /%[-\d.]*[a-z]|%\((\w+)\)s|\{(\w*)(?::[^}]*)?\}/g;

export const string: Reader = (node, sketcher) => {
  const pieces = node.items.filter(({ type }) => !/_(?:start|end|quote)$/.test(type));
  const isText = ({ type }: Node) => /fragment$|content$|^escape_/.test(type);
  const spelled = ({ type, text }: Node) => (type === "escape_sequence" ? text.replace(/^\\(?=\W)/, "") : text);
  if (pieces.length === 0) return sketcher.text(node, node.text.replace(QUOTES, ""));
  if (pieces.every(isText)) return sketcher.text(node, pieces.map(spelled).join(""));
  const inner = (piece: Node) =>
    piece.type === "interpolation" ? piece.items.find(({ type }) => !type.endsWith("brace")) : piece;
  const parts = pieces.map((each) => (isText(each) ? sketcher.text(each, spelled(each)) : sketcher.read(inner(each))));
  return sketcher.join(node, parts);
};

export const list: Reader = (node, sketcher) => ({
  kind: "list",
  ...sketcher.at(node),
  items: sketcher.readAll(node.items),
});

export const concatenation: Reader = (node, sketcher) => sketcher.join(node, sketcher.readAll(node.items));

/** `joins` is the operator that joins strings. */
export const binary =
  (joins: string): Reader =>
  (node, sketcher) => {
    const parts = sketcher.readAll([node.get("left"), node.get("right")]);
    const operator = node.get("operator")?.text ?? "";
    const place = sketcher.at(node);
    if (operator === joins) return sketcher.join(node, parts);
    if (/^(?:\|\||\?\?|or)$/.test(operator)) return { kind: "either", ...place, of: parts, isFallback: true };
    if (/^(?:&&|and)$/.test(operator)) return parts[1];
    const [format, values] = parts;
    return operator === "%" && values ? formatted(format, values.kind === "list" ? values.items : [values]) : undefined;
  };

/** The condition is the child at `condition`. */
export const conditional =
  (condition: number): Reader =>
  (node, sketcher) => ({
    kind: "either",
    ...sketcher.at(node),
    of: sketcher.readAll(node.items).filter((_, index) => index !== condition),
  });

/** `=`, and `+=` and its like. */
export const assignment: Reader = (node, sketcher) => {
  const [left, right] = [node.get("left"), node.get("right")];
  if (!left || !node.child("+=", ".=")) return sketcher.assign(left, right);
  sketcher.store(left, sketcher.join(node, sketcher.readAll([left, right])));
  return undefined;
};

export const returning: Reader = (node, sketcher) => {
  const { within, holderOfResult } = sketcher;
  for (const value of node.items) within?.returns.push(sketcher.readHeld(holderOfResult, value));
};

export const member =
  (receiver: string, name: string): Reader =>
  (node, sketcher) =>
    sketcher.member(node.get(receiver), node.get(name));

/** For a node that adds nothing to the value of its first child. */
export const first: Reader = (node, sketcher) => sketcher.read(node.items[0]);

/** A loop whose variable runs through a list. */
export function loop(sketcher: Sketcher, variable: Node | undefined, values: Node | undefined, body?: Node): void {
  const each = sketcher.read(values);
  if (variable) sketcher.bind(variable, { kind: "parameter", ...sketcher.at(variable), name: variable.text, each });
  sketcher.read(body);
}

/** `keyed` gives the name and the value of an argument that goes by name. */
export function argumentsOf(
  sketcher: Sketcher,
  nodes: Node | undefined,
  keyed: (node: Node) => (Node | undefined)[] | undefined = () => undefined,
): Argument[] {
  return (nodes?.items ?? []).map((node) => {
    const [key, value = node] = keyed(node) ?? [];
    return [key && keyOf(sketcher, key), sketcher.read(value)];
  });
}

export function keyOf(sketcher: Sketcher, key: Node): string {
  return /^\w+$/.test(key.text) ? key.text : (textOf(sketcher.read(key)) ?? key.text);
}

export function entries(sketcher: Sketcher, node: Node, all: Argument[]): Term {
  return { kind: "entries", ...sketcher.at(node), entries: all };
}

/** A string with `%s`, `{}` or `{name}` filled in. */
export function formatted(format: Term | undefined, values: Term[], named?: Call["options"]): Term | undefined {
  if (format?.kind !== "text") return undefined;
  const { path, offset, text } = format;
  const parts: Term[] = [];
  let [from, next] = [0, 0];
  for (const { index, 0: mark, 1: key, 2: braced = key } of text.matchAll(PLACEHOLDER)) {
    const value = /^\d+$/.test(braced ?? "") ? values[Number(braced)] : braced ? named?.get(braced) : values[next++];
    parts.push(
      { ...format, text: text.slice(from, index) },
      value ?? { kind: "name", path, offset, name: braced ?? "" },
    );
    from = index + mark.length;
  }
  return { kind: "join", path, offset, parts: [...parts, { ...format, text: text.slice(from) }] };
}

/** What the string functions that most libraries have give. */
export function resultOf(call: Call): Term | undefined {
  const { name, receiver, args, options, path, offset } = call;
  if (
    /^(?:to_?string|to_s|to_owned|as_str|into|clone|freeze|trim\w*|to(?:Upper|Lower)Case|upper|lower|[lr]?strip)$/i.test(
      name,
    )
  )
    return args[0] && name === "freeze" ? args[0] : receiver;
  if (/^(?:format|formatted|sprintf)$/i.test(name))
    return receiver?.kind === "text" ? formatted(receiver, args, options) : formatted(args[0], args.slice(1));
  // What is replaced in a URL is a scheme, a slash at its end or a placeholder.
  if (name === "replace" && args.length === 2 && args[1]?.kind !== "entries") return receiver;
  const [items, separator] = receiver?.kind === "list" ? [receiver, args[0]] : [args[0], receiver];
  if (name === "join" && items?.kind === "list" && separator)
    return { kind: "join", path, offset, parts: items.items.flatMap((item) => [separator, item]).slice(1) };
  const readsEnvironment = /^(?:getenv|env)$/.test(name) || /^(?:environ|ENV)$/.test(nameOf(receiver));
  if (!readsEnvironment) return undefined;
  const variable: Term = { kind: "name", path, offset, name: textOf(args[0]) ?? name, values: [] };
  return { kind: "either", path, offset, of: [variable, ...args.slice(1, 2)] };
}
