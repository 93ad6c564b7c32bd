import { type SyntaxNode, withSyntaxTree } from "@neurospec/core-index/syntax";
import type { Dialect } from "../languages/dialect.js";
import { dialectOf } from "../languages/dialects.js";
import type { SourceFile } from "../project/source-file.js";
import { basesOf, declarationOf, visibleAt } from "./declarations.js";
import type { Mention } from "./mention.js";
import { isField } from "./nodes.js";
import { receiverOf } from "./receivers.js";
import { thinOut } from "./thin-out.js";
import { useKindOf } from "./use-kind.js";

const MAX_CACHED = 2000;
const STRING = /string|char_literal|character_literal|jsx_text|regex_pattern|template_literal_type/;

const cache = new Map<string, { text: string; mentions: Mention[] }>();

/** Every whole-word occurrence of `word` in a file, with what syntax says about it. */
export async function readMentions(file: SourceFile, word: string): Promise<Mention[]> {
  const key = `${file.path}\0${word}`;
  const cached = cache.get(key);
  if (cached?.text === file.text) return cached.mentions;
  const offsets = file.offsetsOf(word);
  const dialect = offsets.length > 0 ? dialectOf(file.path) : undefined;
  const parsed = dialect && (await parseMentions(file, dialect, word, offsets));
  const mentions = parsed ?? offsets.map((offset) => opaque(offset, "in a file that is not parsed"));
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(key, { text: file.text, mentions });
  return mentions;
}

async function parseMentions(
  file: SourceFile,
  dialect: Dialect,
  word: string,
  offsets: number[],
): Promise<Mention[] | undefined> {
  const read = (root: SyntaxNode) => new MentionReader(root, file, dialect).read(word);
  const thinned = /\.[cm]?[jt]sx?$/.test(file.path) ? thinOut(file.text, offsets) : file.text;
  const quick =
    thinned === file.text
      ? undefined
      : await withSyntaxTree(file.path, thinned, (root) => (root.hasError ? undefined : read(root)));
  return quick ?? withSyntaxTree(file.path, file.text, read);
}

function opaque(offset: number, obstacle: string): Mention {
  return { offset, form: "opaque", use: "reference", obstacle };
}

class MentionReader {
  readonly #root: SyntaxNode;
  readonly #file: SourceFile;
  readonly #dialect: Dialect;
  readonly #variables = new Map<string, Mention[]>();

  constructor(root: SyntaxNode, file: SourceFile, dialect: Dialect) {
    this.#root = root;
    this.#file = file;
    this.#dialect = dialect;
  }

  read(word: string): Mention[] {
    const mentions = this.#file.offsetsOf(word).flatMap((offset) => this.#mentionAt(offset, word) ?? []);
    const declarations = mentions.filter(({ declares }) => declares);
    for (const mention of mentions) {
      if (mention.declares || mention.link || !/^(?:name|shorthand|quoted)$/.test(mention.form)) continue;
      mention.binding = visibleAt(declarations, mention.offset, mention.space)?.offset;
    }
    return mentions;
  }

  #mentionAt(offset: number, word: string): Mention | undefined {
    const node = this.#root.descendantForIndex(offset, offset + word.length) ?? this.#root;
    const dialect = this.#dialect;
    if (node.type.includes("comment") || STRING.test(node.type)) return this.#textMention(node, offset, word);
    if (node.childCount > 0 || node.type === "preproc_arg" || node.id === this.#root.id) {
      return opaque(offset, /\.(?:vue|svelte)$/.test(this.#file.path) ? "in a template" : "in code that is not parsed");
    }
    if (/^(?:private_property_identifier|metavariable)$/.test(node.type) && node.startIndex < offset) return undefined;
    if (node.text.startsWith("$") && node.startIndex < offset) return opaque(offset, "a store subscription");
    const parent = node.parent;
    if (parent?.type === "ERROR") return opaque(offset, "in code that does not parse");
    // A word such as `get` or `type` may be a keyword here and a name elsewhere.
    if (!node.isNamed && !parent?.type.startsWith("token_")) return undefined;

    const declares = declarationOf(node, dialect);
    const mention: Mention = { offset, form: declares?.owner ? "member" : "name", use: useKindOf(node), declares };
    if (declares) mention.bases = basesOf(node);
    const [receiverField = "", nameField] = dialect.accesses[parent?.type ?? ""] ?? [];
    const receiver = isField(node, nameField) ? parent?.childForFieldName(receiverField) : undefined;
    if (receiver || (nameField && this.#file.text[offset - 1] === ".")) mention.form = "member";
    if (receiver) mention.receiver = receiverOf(receiver, dialect, (variable) => this.#declarationOf(variable));
    if (isField(node, dialect.keys[parent?.type ?? ""])) Object.assign(mention, { form: "key", declares: undefined });
    return { ...mention, ...dialect.refine?.(node, mention) };
  }

  #textMention(node: SyntaxNode, offset: number, word: string): Mention {
    const { text } = this.#file;
    if (this.#dialect.isInDocTest?.(text.slice(Math.max(0, offset - 20_000), offset))) {
      return { ...opaque(offset, "in a doc test"), use: "doc" };
    }
    if (node.type.includes("comment")) return { offset, form: "comment", use: "doc" };
    const before = text.slice(Math.max(this.#file.startOf(this.#file.lineOf(offset)), offset - 200), offset);
    const isWhole = node.text === word;
    const isKey = isWhole && node.parent && isField(node.parent, "key");
    const isName = this.#dialect.isQuotedName?.(before, text.slice(offset + word.length, offset + 300), isWhole);
    const form = isKey ? "key" : isName ? "quoted" : "string";
    return { offset, form, use: "reference", ...this.#dialect.readString?.(node, offset, word) };
  }

  #declarationOf(variable: SyntaxNode): SyntaxNode | undefined {
    const { text: name } = variable;
    const nodeAt = (offset: number) => this.#root.descendantForIndex(offset, offset + name.length) ?? undefined;
    const declarations =
      this.#variables.get(name) ??
      this.#file.offsetsOf(name).flatMap((offset): Mention[] => {
        // Most occurrences are receivers themselves, and declare nothing.
        const node = this.#file.text[offset + name.length] === "." ? undefined : nodeAt(offset);
        const declares = node && declarationOf(node, this.#dialect);
        return declares ? [{ offset, form: "name", use: "reference", declares }] : [];
      });
    this.#variables.set(name, declarations);
    const found = visibleAt(declarations, variable.startIndex);
    // A variable that is assigned twice may hold two types.
    const isOnly =
      declarations.filter(({ declares }) => declares?.visible[0] === found?.declares?.visible[0]).length < 2;
    return found && isOnly ? nodeAt(found.offset) : undefined;
  }
}
