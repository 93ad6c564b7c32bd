import type { SyntaxNode } from "@neurospec/core-index/syntax";

const NO_CHILDREN: Node[] = [];

/** A plain copy of a tree-sitter node. The original crosses into WebAssembly at each step, and searches for its parent. */
export class Node {
  readonly type: string;
  readonly field: string | null;
  readonly start: number;
  readonly end: number;
  readonly isNamed: boolean;
  readonly parent: Node | undefined;
  children: Node[] = NO_CHILDREN;
  readonly #source: string;

  private constructor(cursor: ReturnType<SyntaxNode["walk"]>, parent: Node | undefined, source: string, shift: number) {
    this.type = cursor.nodeType;
    this.field = cursor.currentFieldName;
    this.start = cursor.startIndex + shift;
    this.end = cursor.endIndex + shift;
    this.isNamed = cursor.nodeIsNamed;
    this.parent = parent;
    this.#source = source;
  }

  /**
   * Copies a whole tree. It gives every node in the order of the text, so the root comes first. `shift` is where the
   * parsed text starts in `source`.
   */
  static copy(root: SyntaxNode, source: string, shift = 0): [Node, ...Node[]] {
    const cursor = root.walk();
    let node = new Node(cursor, undefined, source, shift);
    const all: [Node, ...Node[]] = [node];
    for (;;) {
      let parent: Node | undefined = node;
      if (node.isNamed && cursor.gotoFirstChild()) node.children = [];
      else {
        parent = node.parent;
        while (parent && !cursor.gotoNextSibling()) {
          cursor.gotoParent();
          parent = parent.parent;
        }
      }
      if (!parent) break;
      node = new Node(cursor, parent, source, shift);
      parent.children.push(node);
      all.push(node);
    }
    cursor.delete();
    return all;
  }

  get text(): string {
    return this.#source.slice(this.start, this.end);
  }

  /** The named children, without comments. */
  get items(): Node[] {
    return this.children.filter(({ isNamed, type }) => isNamed && !type.endsWith("comment"));
  }

  get(field: string): Node | undefined {
    return this.children.find((child) => child.field === field);
  }

  all(field: string): Node[] {
    return this.children.filter((child) => child.field === field && child.isNamed);
  }

  /** The first child of one of these types, which may be keywords. */
  child(...types: string[]): Node | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }

  closest(...types: string[]): Node | undefined {
    let above = this.parent;
    while (above && !types.includes(above.type)) above = above.parent;
    return above;
  }
}
