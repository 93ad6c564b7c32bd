// Annotations, and the other strings that Python and its tools read as names.
import type { Builder, Reader, Word } from "../model/builder.js";
import { type Expression, NULL, UNKNOWN } from "../model/model.js";
import { builtin, each, either, elementOf, passThrough, wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readDocTests } from "./doc-tests.js";

const TAKES_NAME = /(?:^|\.)(?:[gs]etattr|hasattr|delattr|patch\.object|spy)$/;
const TAKES_PATH = /(?:^|\.)(?:patch|setattr|import_string)$/;
/** As in `T = TypeVar("T")`, where the string has to be the name of the variable. */
const NAMES_ITSELF =
  /^(?:\w+\.)?(?:TypeVar(?:Tuple)?|ParamSpec|NewType|TypeAliasType|TypedDict|NamedTuple|namedtuple)$/;
const DOTTED = /[\p{ID_Start}_][\p{ID_Continue}.]*/gu;
const QUOTED = { isQuoted: true };

function contentOf(node: Node | undefined): Word | undefined {
  const [content, second] =
    node?.type === "string" ? node.children.filter(({ type }) => /^(?:string_content|interpolation)$/.test(type)) : [];
  return content && !second && /^[\p{ID_Continue}.]+$/u.test(content.text) ? content : undefined;
}

/** Also those of lists that are added together. */
function stringsIn(node: Node): Word[] {
  const isList = /^(?:(?:argument_|expression_)?list|tuple|set|binary_operator|parenthesized_expression)$/.test(
    node.type,
  );
  return isList ? node.items.flatMap(stringsIn) : [contentOf(node) ?? []].flat();
}

function partsOf(dotted: Word): Word[] {
  return wordsIn(dotted, /[^.]+/g);
}

/** Reads the strings that name something in what is assigned to `subject`, or passed to it. */
export function readNameStrings(
  builder: Builder,
  subject: Node | undefined,
  list: Node | undefined,
  first: Expression = UNKNOWN,
): void {
  if (!subject || !list || subject.end - subject.start > 60) return;
  const { text } = subject;
  if (/^__all__(?:\.(?:append|extend))?$/.test(text))
    for (const word of stringsIn(list)) builder.bare(word, { ...QUOTED, use: "re-export" });
  if (/^__(?:slots|match_args)__$/.test(text))
    for (const word of stringsIn(list)) builder.member(word, builder.self(), QUOTED);
  const ownName = NAMES_ITSELF.test(list.get("function")?.text ?? "") && contentOf(list.get("arguments")?.items[0]);
  if (ownName && ownName.text === text) builder.bare(ownName, QUOTED);
  if (list.type !== "argument_list") return;
  const [path, name] = list.items.slice(0, 2).map(contentOf);
  if (name && !path && TAKES_NAME.test(text)) builder.member(name, first, { ...QUOTED, isTest: text === "hasattr" });
  else if (/^(?:[gs]etattr|vars)$/.test(text)) builder.model.lookups.push({ offset: subject.start, receiver: first });
  const selected = /\battrgetter$/.test(text) ? stringsIn(list) : path && /\bmethodcaller$/.test(text) ? [path] : [];
  for (const word of selected) partsOf(word).reduce((of, part) => builder.member(part, of, QUOTED), UNKNOWN);
  const [top, ...rest] = path && TAKES_PATH.test(text) ? partsOf(path) : [];
  if (top) rest.reduce((of, part) => builder.member(part, of, QUOTED), builder.module(top.text));
}

/** `Self` is the class around it, from whichever module it comes. */
function orSelf(builder: Builder, read: Expression): Expression {
  return builder.inType && read.kind === "name" && read.text === "Self" ? builder.self() : read;
}

const readString: Reader = (node, builder) => {
  builder.reading("values", () => builder.readAll(node.children.filter(({ type }) => type === "interpolation")));
  const content = node.child("string_content");
  readDocTests(builder, node);
  const isFormatted = content && node.field === "object" && node.parent?.get("attribute")?.text === "format";
  for (const word of isFormatted ? wordsIn(content, /(?<=\{\w*(?:\.\w+)*\.)\w+/g) : [])
    builder.member(word, UNKNOWN, QUOTED);
  if (!builder.inType || !content) return builtin("str");
  // A quoted annotation is not parsed. Its names are read, and its type is known where it is a single one.
  const code = {
    start: content.start,
    text: content.text.replace(/\bLiteral\[[^\]]*\]|["'][^"']*["']/g, (text) => " ".repeat(text.length)),
  };
  const types = wordsIn(code, DOTTED).map((dotted) => {
    const [first = dotted, ...rest] = partsOf(dotted);
    return rest.reduce<Expression>((of, part) => builder.member(part, of, QUOTED), builder.bare(first, QUOTED));
  });
  const named = types.filter((type) => type.kind === "name" && !/^(?:None|Optional)$/.test(type.text));
  return named.length === 1 && named[0] ? orSelf(builder, named[0]) : UNKNOWN;
};

/** `globals()["name"]`, `cart.__dict__[key]`, and `Color[name]` for a member of an enum. */
function readKey(builder: Builder, of: Expression, key: Node): void {
  const word = contentOf(key);
  const called = of.kind === "call" && of.callee.kind === "name" ? of.callee.text : "";
  const name = of.kind === "name" ? of : undefined;
  const receiver =
    name?.text === "__dict__" ? name.receiver : /^\p{Lu}\p{Ll}/u.test(name?.text ?? "") ? name : undefined;
  if (word && /^(?:globals|locals)$/.test(called)) builder.bare(word, QUOTED);
  else if (called === "globals")
    builder.model.lookups.push({ offset: key.start, receiver: { kind: "scope", scope: builder.model.root } });
  else if (word && name?.text === "__dict__") builder.member(word, receiver ?? UNKNOWN, QUOTED);
  else if (receiver)
    builder.model.lookups.push({ offset: key.start, receiver, onlyFor: receiver === name ? "enum" : undefined });
}

/** `x[1]`, or in an annotation `list[Cart]`. */
export const readSubscript: Reader = (node, builder) => {
  const [head, ...rest] = node.items;
  const parts = rest[0]?.type === "type_parameter" ? rest[0].items : rest;
  const of = builder.read(head);
  const name = of.kind === "name" ? of.text : "";
  // The arguments of `Literal`, and all but the first of `Annotated`, are values.
  const count = !builder.inType || name === "Literal" ? 0 : name === "Annotated" ? 1 : parts.length;
  const types = builder.readTypes(parts.slice(0, count));
  builder.reading("values", () => builder.readAll(parts.slice(count)));
  const [first] = types;
  if (!builder.inType && parts[0]) readKey(builder, of, parts[0]);
  if (!builder.inType) return parts[0]?.type === "slice" ? of : elementOf(of, "index");
  if (name === "Union") return either(...types);
  if (/^[tT]ype$/.test(name)) return { kind: "either", of: [first?.kind === "instance" ? first.of : UNKNOWN] };
  if (/^[tT]uple$/.test(name)) return parts[1]?.text === "..." ? builtin("array", first) : builtin("tuple", ...types);
  return { kind: "instance", of, arguments: types };
};

export const annotationReaders: Record<string, Reader> = {
  type: passThrough,
  string: readString,
  generic_type: readSubscript,
  ...each("attribute member_type", ({ items }, builder) =>
    orSelf(builder, builder.member(items[1], builder.read(items[0]))),
  ),
  ...each("union_type binary_operator", (node, builder) =>
    builder.inType ? { kind: "either", of: builder.readTypes(node.items) } : void builder.readRest(node),
  ),
  identifier: (node, builder) => orSelf(builder, builder.bare(node)),
  ellipsis: () => NULL,
};
