/** What a deletion has to know of a language's syntax. Patterns see code whose comments and strings are blank inside. */
export interface Removal {
  /**
   * Global patterns, with indices, for the statements that import or pass on names. The group `list` holds the items,
   * which may have lists of their own in brackets. With a group `stays`, the statement stays when it is empty.
   */
  lists: RegExp[];
  /** What parts the items. Default: a comma. */
  separator?: string;
  /** Whether an import may serve the `rest` of its file though that does not name it. `gone` is the deleted code. */
  keepsImport?(name: string, code: { path: string; gone: string; rest: string }): boolean;
  /** An import that only loads the module of `written`, which is a statement or an item. Without it, that is kept. */
  bareImport?(written: string): string;
  /** Matches the compiler's error about a definition that nothing uses. Its group is the name. */
  unusedError?: RegExp;
  /** What must stand in a block that has nothing left. */
  emptyBlock?: string;
  /** What makes a file a module, and the statement that does nothing else. */
  moduleMark?: { sign: RegExp; statement: string };
}
