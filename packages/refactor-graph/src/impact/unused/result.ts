import type { SymbolInfo } from "../../references/target.js";

export interface UnusedDefinition extends SymbolInfo {
  /** From its doc comment to its end. */
  lines: number;
  /** The definitions and files that use it, all of which are listed too. */
  usedBy: string[];
  /** Its decorators or annotations, none of which is known to hand it to anything. */
  decorators?: string[];
}

export interface UnusedFile {
  path: string;
  lines: number;
  usedBy: string[];
  /** What it defines at the top level. */
  definitions: string[];
}

/** What a listed file or type holds is not listed again. */
export interface UnusedList {
  files: UnusedFile[];
  definitions: UnusedDefinition[];
}

export interface UnusedCode extends UnusedList {
  /** The file or folder that the lists are limited to. */
  scope?: string;
  /** What only tests reach. */
  testOnly: UnusedList;
  /** How much of the scope was judged. */
  examined: { files: number; definitions: number };
}
