// Walks only the nodes that can define something. A tree-sitter query would visit all of them, and is slow to compile.
import { clip } from "@neurospec/base/budget";
import type { Node } from "web-tree-sitter";
import type { Declaration, Language, OutlineBuilder } from "../languages/language.js";
import { firstIndexAtLeast } from "../sorted.js";
import { type Definition, type Import, isFunction, type Outline } from "./definition.js";
import { firstParagraph, leadingComment } from "./doc-comments.js";

const MAX_DEPTH = 200;
/** Several times what the largest real files have. The rest of such a file is still searched as text. */
const MAX_DEFINITIONS = 50_000;
const MAX_SIGNATURE_LENGTH = 160;
const MAX_NAME_LENGTH = 200;
const DIRECTIVE_LINE = /^[ \t]*#(?:if|el|endif).*/gm;
const FUNCTION_NODE = /function|lambda/;

export class OutlineWalker implements OutlineBuilder {
  readonly outline: Outline = { definitions: [], imports: [] };
  parent: Definition | undefined;
  inFunction = false;
  #parentIndex: number | undefined;
  #depth = 0;
  /** The node being read, and the outermost wrapper directly around it, or else itself. */
  #visiting: { node: Node; whole: Node; isWrapper: boolean } | undefined;
  #last: { nodeId: number; line: number; comment: ReturnType<typeof leadingComment> } | undefined;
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
    if (!name || this.outline.definitions.length === MAX_DEFINITIONS) return;
    const start = (this.#visiting?.node.id === node.id ? this.#visiting.whole : node).startPosition;
    const { row, column } = name.startPosition;
    const line = row + 1;
    const written = name.text;
    // The names of one declaration share its comment.
    const comment =
      this.#last?.nodeId === node.id
        ? this.#last.comment
        : leadingComment(this.#lines, start.row, this.#last?.line ?? 0);
    this.#last = { nodeId: node.id, line, comment };
    const definition: Definition = {
      name: clip(written.replace(/^["']|["']$/g, ""), MAX_NAME_LENGTH),
      kind,
      container: container ?? this.parent?.name,
      signature: this.#signature(node, name, body),
      doc: firstParagraph(doc ?? comment.text),
      line,
      column: column + (/^["']/.test(written) ? 2 : 1),
      startLine: comment.firstRow + 1,
      startColumn: 1 + (comment.firstRow < start.row ? indentOf(this.#lines[comment.firstRow]) : start.column),
      ...this.#endOf(node),
      parent: this.#parentIndex,
      local: this.inFunction,
    };
    this.outline.definitions.push(definition);
    if (!body) return;

    const { parent, inFunction } = this;
    const parentIndex = this.#parentIndex;
    this.parent = definition;
    this.#parentIndex = this.outline.definitions.length - 1;
    this.inFunction = isFunction(definition) || (inFunction && kind !== "class");
    if (this.inFunction || body.type === "call_expression") this.#visitIfHinted(body);
    else this.enter(body);
    this.parent = parent;
    this.#parentIndex = parentIndex;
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
    const outer = this.#visiting;
    const isWrapper = this.#language.wrappers?.includes(type) ?? false;
    this.#visiting = { node, whole: outer?.isWrapper ? outer.whole : node, isWrapper };
    this.#depth++;
    if (reader) reader(node, this);
    // What the parser could not place still holds whole declarations.
    else if (type === "ERROR" && !inFunction) this.enter(node);
    else {
      this.inFunction ||= FUNCTION_NODE.test(type);
      this.search(node);
    }
    this.inFunction = inFunction;
    this.#visiting = outer;
    this.#depth--;
  }

  /** Some nodes, such as a C macro, take in the line break after them. */
  #endOf(node: Node): Pick<Definition, "endLine" | "endColumn"> {
    const { row, column } = node.endPosition;
    const endRow = column === 0 ? row - 1 : row;
    const lineLength = this.#lines[endRow]?.length ?? 0;
    return { endLine: endRow + 1, endColumn: 1 + (column === 0 ? lineLength : Math.min(column, lineLength)) };
  }

  #hasHint(node: Node): boolean {
    const next = this.#hints[firstIndexAtLeast(this.#hints, node.startIndex)];
    return next !== undefined && next < node.endIndex;
  }

  #signature(node: Node, name: Node, body: Node | null | undefined): string {
    const bodyStart = body?.startIndex ?? node.endIndex;
    // Annotations on the lines above are worth showing, unless they would push the name out.
    const isCrowded = name.startIndex - node.startIndex > MAX_SIGNATURE_LENGTH * 0.6 && name.startIndex < bodyStart;
    const start = Math.max(node.startIndex, isCrowded ? name.startIndex - name.startPosition.column : 0);
    const end = Math.min(bodyStart, start + MAX_SIGNATURE_LENGTH * 3);
    const oneLine = this.#parsedText
      .slice(start, end)
      .replace(DIRECTIVE_LINE, "")
      .replace(/\s+/g, " ")
      .trimStart()
      .replace(/(?<=[(<]) |,? (?=\))|(?: ?[;:={])? ?$/g, "");
    return clip(oneLine, MAX_SIGNATURE_LENGTH);
  }
}

function indentOf(line = ""): number {
  return line.length - line.trimStart().length;
}
