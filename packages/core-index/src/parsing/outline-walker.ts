// Walks only the nodes that can define something. A tree-sitter query would visit all of them, and is slow to compile.
import { clip } from "@neurospec/base/budget";
import type { Node } from "web-tree-sitter";
import type { Declaration, Language, OutlineBuilder, Range, Span } from "../languages/language.js";
import { C_COMMENTS } from "../languages/readers.js";
import { firstIndexAtLeast } from "../sorted.js";
import { type Definition, hasMembers, type Import, isFunction, type Outline } from "./definition.js";
import { firstParagraph, indentOf, leadingComment } from "./doc-comments.js";

const MAX_DEPTH = 200;
/** Several times what the largest real files have. The rest of such a file is still searched as text. */
const MAX_DEFINITIONS = 50_000;
const MAX_SIGNATURE_LENGTH = 160;
const MAX_NAME_LENGTH = 200;
const MAX_SUPERTYPES = 30;
const QUOTED = /^(["'`])(.*)\1$/s;
/** A supertype's name, which may be qualified, and may be followed only by its arguments or a delegate. */
const SUPERTYPE = /^[*&]?([\p{L}_$\\:][\p{L}\d_$.:\\]*)(?:$|\s*[<[(]|\s+\w)/u;

export class OutlineWalker implements OutlineBuilder {
  parent: Definition | undefined;
  inFunction = false;
  /** Each definition, in the order of the file, with the one around it. */
  readonly #parents = new Map<Definition, Definition | undefined>();
  /** Those that only an assignment defines. */
  readonly #assigned = new Set<Definition>();
  readonly #imports: Import[] = [];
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

  /** The outline of all that has been read. */
  finish(): Outline {
    const kept = this.#withoutRepeats();
    const indexes = new Map(kept.map((definition, index) => [definition, index]));
    for (const definition of kept) {
      const parent = this.#parents.get(definition);
      if (parent) definition.parent = indexes.get(parent);
    }
    return { definitions: kept, imports: this.#imports };
  }

  define(declaration: Declaration): void {
    const definition = this.#add(declaration, this.parent, this.inFunction);
    if (!definition) return;
    const { node, kind, header, body, read, sparse, supertypes = [] } = declaration;
    const { parent, inFunction } = this;
    this.parent = definition;
    this.inFunction = isFunction(definition) || (inFunction && !hasMembers(kind));
    for (const supertype of supertypes) this.inherit(supertype);
    if (hasMembers(kind) && this.#language.heritage && "namedChildren" in node) this.#readHeritage(node, 0);
    if (header) this.enter(header);
    if (read) read();
    else if (body) this.inFunction || sparse ? this.#visitIfHinted(body) : this.enter(body);
    this.parent = parent;
    this.inFunction = inFunction;
  }

  defineOnce(declaration: Declaration): void {
    // A member that names its own container, as `self.total = 0` may, is not a local of the function around it.
    const isOutside = this.inFunction && declaration.container !== undefined;
    const assigned = this.#add(
      declaration,
      isOutside ? this.#enclosingType() : this.parent,
      this.inFunction && !isOutside,
    );
    if (assigned) this.#assigned.add(assigned);
  }

  defineAttribute(
    declaration: Omit<Declaration, "kind"> & Partial<Declaration>,
    owner: Definition | undefined = this.#enclosingType(),
  ): void {
    const assigned = owner && this.#add({ kind: "field", ...declaration }, owner, owner.local);
    if (assigned) this.#assigned.add(assigned);
  }

  inherit(supertype: Node): void {
    const name = SUPERTYPE.exec(supertype.text)?.[1];
    const known = this.parent?.supertypes ?? [];
    if (this.parent && name && known.length < MAX_SUPERTYPES) this.parent.supertypes = [...known, name];
  }

  addImport(found: Import): void {
    this.#imports.push(found);
  }

  read(node: Node): void {
    if (this.#depth >= MAX_DEPTH) return;
    const { type } = node;
    const { inFunction } = this;
    const { readers = {}, wrappers, closures } = this.#language;
    const [outer, known] = [this.#visiting, this.#parents.size];
    this.#visiting = { node, whole: outer?.isWrapper ? outer.whole : node, isWrapper: !!wrappers?.includes(type) };
    this.#depth++;
    this.inFunction ||= !!closures?.includes(type);
    if (Object.hasOwn(readers, type)) readers[type]?.(node, this);
    // What the parser could not place still holds whole declarations.
    else if (type === "ERROR" && !inFunction) this.enter(node);
    else this.search(node);
    this.inFunction = inFunction;
    // Of several declarations in one wrapper, only the first starts with it.
    this.#visiting = outer?.isWrapper && this.#parents.size > known ? { ...outer, isWrapper: false } : outer;
    this.#depth--;
  }

  enter(node: Node): void {
    for (const child of node.namedChildren) this.read(child);
  }

  search(node: Node): void {
    if (!this.#hasHint(node)) return;
    for (const child of node.namedChildren) this.#visitIfHinted(child);
  }

  #add(declaration: Declaration, parent: Definition | undefined, local: boolean): Definition | undefined {
    const { node, name, kind, first, last, container, doc } = declaration;
    const written = name?.text;
    if (!name || !written || this.#parents.size === MAX_DEFINITIONS) return undefined;
    const start = (first ?? (this.#visiting?.node.id === node.id ? this.#visiting.whole : node)).startPosition;
    const { row, column } = name.startPosition;
    const unquoted = QUOTED.exec(written)?.[2];
    // The names of one declaration share its comment.
    const comment =
      this.#last?.nodeId === node.id
        ? this.#last.comment
        : leadingComment(this.#language.comments ?? C_COMMENTS, this.#lines, start.row, this.#last?.line ?? 0);
    this.#last = { nodeId: node.id, line: row + 1, comment };
    const { endLine, endColumn } = this.#endOf(
      last ?? ("namedChildren" in node ? this.#language.continuation?.(node) : undefined) ?? node,
    );
    // All definitions have every property, so that the code which goes through them meets one shape.
    const definition: Definition = {
      name: clip(unquoted ?? written, MAX_NAME_LENGTH),
      kind,
      container: container ?? parent?.name,
      signature: this.#signature(declaration, name),
      doc: firstParagraph(doc ?? comment.text),
      line: row + 1,
      column: column + (unquoted === undefined ? 1 : 2),
      startLine: comment.firstRow + 1,
      startColumn: 1 + (comment.firstRow < start.row ? indentOf(this.#lines[comment.firstRow]) : start.column),
      endLine,
      endColumn,
      parent: undefined,
      supertypes: undefined,
      local,
    };
    this.#parents.set(definition, parent);
    return definition;
  }

  #enclosingType(): Definition | undefined {
    let around = this.parent;
    while (around && isFunction(around)) around = this.#parents.get(around);
    return around;
  }

  #withoutRepeats(): Definition[] {
    const all = [...this.#parents.keys()];
    if (this.#assigned.size === 0) return all;
    const keyOf = (member: Definition) => {
      const owner = this.#parents.get(member);
      return `${owner?.line}:${owner?.column} ${member.container} ${member.name}`;
    };
    const taken = new Set(all.filter((definition) => !this.#assigned.has(definition)).map(keyOf));
    return all.filter((each) => !this.#assigned.has(each) || (!taken.has(keyOf(each)) && taken.add(keyOf(each))));
  }

  #readHeritage(node: Node, depth: number): void {
    if (depth > MAX_SUPERTYPES) return;
    for (const child of node.namedChildren) {
      if (this.#language.heritage?.includes(child.type)) this.#readHeritage(child, depth + 1);
      // What else a list may hold is a comment, or a keyword that has a node of its own.
      else if (depth > 0 && !/comment$|specifier$/.test(child.type)) this.inherit(child);
    }
  }

  #visitIfHinted(node: Node): void {
    if (this.#hasHint(node)) this.read(node);
  }

  /** Some nodes take in the blank lines after them, or the next line's indent. */
  #endOf(node: Range): Pick<Definition, "endLine" | "endColumn"> {
    let { row, column } = node.endPosition;
    while (row > 0 && column <= indentOf(this.#lines[row])) column = this.#lines[--row]?.length ?? 0;
    return { endLine: row + 1, endColumn: 1 + Math.min(column, this.#lines[row]?.length ?? 0) };
  }

  #hasHint(node: Node): boolean {
    const next = this.#hints[firstIndexAtLeast(this.#hints, node.startIndex)];
    return next !== undefined && next < node.endIndex;
  }

  #signature({ node, body, signatureStart = node.startIndex, signatureEnd }: Declaration, name: Span): string {
    const bodyStart = signatureEnd ?? body?.startIndex ?? node.endIndex;
    // Annotations on the lines above are worth showing, unless they would push the name out.
    const isCrowded = name.startIndex - signatureStart > MAX_SIGNATURE_LENGTH * 0.6 && name.startIndex < bodyStart;
    const start = Math.max(signatureStart, isCrowded ? name.startIndex - name.startPosition.column : 0);
    const written = this.#parsedText.slice(start, Math.min(bodyStart, start + MAX_SIGNATURE_LENGTH * 3));
    const { signatureNoise } = this.#language;
    const oneLine = (signatureNoise ? written.replace(signatureNoise, "") : written)
      .replace(/\s+/g, " ")
      .trimStart()
      .replace(/(?<=[(<]) |,? (?=\))|(?: ?[;:={])? ?$/g, "");
    return clip(oneLine, MAX_SIGNATURE_LENGTH);
  }
}
