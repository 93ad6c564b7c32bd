// Walks only the nodes that can define something. A tree-sitter query would visit all of them, and is slow to compile.
import { clip } from "@neurospec/base/budget";
import type { Node } from "web-tree-sitter";
import type { Declaration, Language, OutlineBuilder } from "../languages/language.js";
import { firstIndexAtLeast } from "../sorted.js";
import { type Definition, type Import, isFunction, type Outline } from "./definition.js";
import { firstParagraph, leadingComment } from "./doc-comments.js";

const MAX_DEPTH = 200;
const MAX_SIGNATURE_LENGTH = 160;
const MAX_NAME_LENGTH = 200;
const FUNCTION_NODE = /function|lambda/;

export class OutlineWalker implements OutlineBuilder {
  readonly outline: Outline = { definitions: [], imports: [] };
  parent: Definition | undefined;
  inFunction = false;
  #depth = 0;
  readonly #language: Language;
  readonly #parsedText: string;
  readonly #lines: string[];
  readonly #hints: number[];

  /** `lines` are those of the file itself, which still have the comments that `parsedText` may have lost. */
  constructor(language: Language, parsedText: string, lines: string[]) {
    this.#language = language;
    this.#parsedText = parsedText;
    this.#lines = lines;
    this.#hints = language.nestedHint ? Array.from(parsedText.matchAll(language.nestedHint), ({ index }) => index) : [];
  }

  define({ node, name, kind, body, container, doc }: Declaration): void {
    if (!name) return;
    const { row: endRow, column: endColumn } = node.endPosition;
    const comment = leadingComment(this.#lines, node.startPosition.row);
    const definition: Definition = {
      name: clip(name.text.replace(/^["']|["']$/g, ""), MAX_NAME_LENGTH),
      kind,
      container: container ?? this.parent?.name,
      signature: this.#signature(node, body),
      doc: firstParagraph(doc ?? comment.text),
      line: name.startPosition.row + 1,
      startLine: comment.firstRow + 1,
      endLine: endColumn === 0 ? endRow : endRow + 1,
      local: this.inFunction,
    };
    this.outline.definitions.push(definition);
    if (!body) return;

    const { parent, inFunction } = this;
    this.parent = definition;
    this.inFunction = isFunction(definition) || (inFunction && kind !== "class");
    if (this.inFunction || body.type === "call_expression") this.#visitIfHinted(body);
    else this.enter(body);
    this.parent = parent;
    this.inFunction = inFunction;
  }

  addImport(found: Import): void {
    this.outline.imports.push(found);
  }

  enter(node: Node): void {
    for (const child of node.namedChildren) this.#visit(child);
  }

  search(node: Node): void {
    if (!this.#hasHint(node)) return;
    for (const child of node.namedChildren) this.#visitIfHinted(child);
  }

  #visitIfHinted(node: Node): void {
    if (this.#hasHint(node)) this.#visit(node);
  }

  #visit(node: Node): void {
    if (this.#depth >= MAX_DEPTH) return;
    const { type } = node;
    const { inFunction } = this;
    const reader = this.#language.readers[type];
    this.#depth++;
    if (reader) reader(node, this);
    // What the parser could not place still holds whole declarations.
    else if (type === "ERROR" && !inFunction) this.enter(node);
    else {
      this.inFunction ||= FUNCTION_NODE.test(type);
      this.search(node);
    }
    this.inFunction = inFunction;
    this.#depth--;
  }

  #hasHint(node: Node): boolean {
    const next = this.#hints[firstIndexAtLeast(this.#hints, node.startIndex)];
    return next !== undefined && next < node.endIndex;
  }

  #signature(node: Node, body: Node | null | undefined): string {
    const start = node.startIndex;
    const end = Math.min(body?.startIndex ?? node.endIndex, start + MAX_SIGNATURE_LENGTH * 3);
    const oneLine = this.#parsedText
      .slice(start, end)
      .replace(/\s+/g, " ")
      .replace(/(?<=[(<]) |,? (?=\))|(?: ?[;:={])? ?$/g, "");
    return clip(oneLine, MAX_SIGNATURE_LENGTH);
  }
}
