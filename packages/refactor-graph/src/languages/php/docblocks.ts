// Docblocks. Their types tell what declarations do not, such as the elements of an array, and the names in them follow a rename.
import type { Builder, Word } from "../model/builder.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { builtin, either, wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readClassName, readTypeName } from "./names.js";

export interface Tag {
  /** Without its `@`, or the prefix of an analyser. */
  name: string;
  /** The rest of its line. */
  rest: Word;
}

/** What a tag such as `@param Cart[] $carts` says. */
export interface Annotation {
  type: Expression;
  /** It tells what the value holds, which a declared type cannot. */
  isGeneric: boolean;
  /** The variable or method that follows the type. */
  subject?: Word;
}

const TOKEN = /'[^']*'|"[^"]*"|[$\\\p{L}_][\\\p{L}\w-]*|\[\]|::[\w*]+|\s+|./gu;
const CLOSING: Record<string, string> = { "<": ">", "(": ")", "{": "}" };

/** The tags of the docblock just before a node. */
export function tagsBefore(node: Node): Tag[] {
  const siblings = node.parent?.children ?? [];
  const comment = siblings[siblings.indexOf(node) - 1];
  if (comment?.type !== "comment" || !comment.text.startsWith("/**")) return [];
  return Array.from(comment.text.matchAll(/@(?:(?:phpstan|psalm)-)?([\w-]+)[ \t]+(.*)/g), (match) => {
    const [whole, name = "", text = ""] = match;
    return { name, rest: { start: comment.start + match.index + whole.length - text.length, text } };
  });
}

export function readAnnotation(builder: Builder, { rest }: Tag): Annotation {
  const tokens = wordsIn(rest, TOKEN);
  const isUntyped = /^[&.]*\$(?!this\b)/.test(rest.text);
  const type = isUntyped ? UNKNOWN : readUnion(builder, tokens);
  const [subject] = tokens.filter(({ text }) => !/^[\s&.]+$/.test(text));
  const written = rest.text.slice(0, subject && subject.start - rest.start);
  const word = subject?.text.startsWith("$") ? { start: subject.start + 1, text: subject.text.slice(1) } : subject;
  return { type, isGeneric: /<|\[\]/.test(written), subject: word };
}

/** Takes the tokens of one type from the start of the list. */
function readUnion(builder: Builder, tokens: Word[]): Expression {
  const options = [readAtom(builder, tokens)];
  for (;;) {
    const gap = tokens[0]?.text.trim() === "" ? 1 : 0;
    const isJoined = tokens[gap]?.text === "|" || (gap === 0 && tokens[0]?.text === "&");
    if (!isJoined) return either(...options);
    tokens.splice(0, gap + 1);
    options.push(readAtom(builder, tokens));
  }
}

function readAtom(builder: Builder, tokens: Word[]): Expression {
  while (/^(?:\s+|\?)$/.test(tokens[0]?.text ?? "")) tokens.shift();
  const head = tokens[0]?.text === "(" ? undefined : tokens.shift();
  const opening = tokens[0]?.text ?? "";
  const inner: Expression[] = [];
  const closing = Object.hasOwn(CLOSING, opening) ? CLOSING[opening] : undefined;
  if (closing) {
    tokens.shift();
    while (tokens.length > 0 && tokens[0]?.text !== closing) {
      const isKey = tokens[1]?.text === ":" || (tokens[1]?.text === "?" && tokens[2]?.text === ":");
      if (isKey || !/^[\\\p{L}(]/u.test(tokens[0]?.text ?? "")) tokens.shift();
      else inner.push(readUnion(builder, tokens));
    }
    tokens.shift();
  }
  // The last argument is the element, in `array<int, Cart>` as in `list<Cart>`.
  const element = opening === "<" ? inner.slice(-1) : undefined;
  let type = head ? typeNamed(builder, head, element) : (inner[0] ?? UNKNOWN);
  const constant = tokens[0]?.text.startsWith("::") ? tokens.shift() : undefined;
  if (constant) {
    builder.member({ start: constant.start + 2, text: constant.text.slice(2) }, type, {
      space: "constant",
      use: "doc",
    });
    type = UNKNOWN;
  }
  // What a callable returns.
  if (opening === "(" && tokens[0]?.text === ":") {
    tokens.shift();
    readAtom(builder, tokens);
  }
  for (; tokens[0]?.text === "[]"; tokens.shift()) type = builtin("array", type);
  return type;
}

function typeNamed(builder: Builder, word: Word, typeArguments: Expression[] | undefined): Expression {
  if (!/^(?:[\\\p{L}_][\\\p{L}\w-]*|\$this)$/u.test(word.text)) return UNKNOWN;
  // A parameter of a generic class may be declared by a supertype too, and is named by custom: `T`, `TKey`.
  const isParameter = /^T(?:[A-Z][a-z]\w*)?$/.test(word.text);
  const type = readTypeName(builder, word, typeArguments);
  return isParameter ? UNKNOWN : type;
}

/** Reads the tags that only mention symbols. */
export function readMentions(builder: Builder, tags: Tag[]): void {
  for (const tag of tags) {
    if (/^(?:throws|extends|implements|use|mixin)$/.test(tag.name)) readAnnotation(builder, tag);
    const [path, member] = wordsIn(tag.rest, /(?<=^|^[\w\\]*::\$?)[\w\\]+/g);
    if (!path) continue;
    const isOwnMethod = /^(?:dataProvider|depends)$/.test(tag.name) && !member;
    if (isOwnMethod) builder.member(path, builder.self(), { space: "method" });
    else if (
      /^(?:dataProvider|depends|see|covers|uses)$/.test(tag.name) &&
      /^[A-Z\\]|^(?:self|static)::/.test(tag.rest.text)
    ) {
      const owner = readClassName(builder, path, { use: "doc" });
      const space = tag.rest.text.includes("::$")
        ? "property"
        : /^[A-Z]/.test(member?.text ?? "")
          ? "constant"
          : "method";
      builder.member(member, owner, { space, use: "doc" });
    }
  }
}
