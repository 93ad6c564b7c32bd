import type { Dialect } from "../languages/dialect.js";
import type { Snapshot } from "../project/snapshot.js";
import type { TextEdit } from "../project/text-edits.js";

/** The variables that servers are found by and started with. */
export type Environment = Record<string, string | undefined>;

export interface Launch {
  args: string[];
  env?: Environment;
  initializationOptions?: unknown;
  /** The answers to `workspace/configuration`, by section. */
  settings?: Record<string, unknown>;
}

/** All that is known about one language server. */
export interface ServerKind {
  name: string;
  dialect: Dialect;
  /** The variable that holds the path of the program, or `off`. */
  override: string;
  install: string;
  /** The programs that could be this server, best first. */
  candidates(env: Environment): string[];
  /** Whether a candidate really works. */
  probe(program: string, env: Environment): Promise<boolean>;
  /** The files whose change calls for a fresh start. */
  manifests: RegExp;
  /** The source files whose creation does. */
  roots?: RegExp;
  /** The file or folder that changes when dependencies are installed. */
  installed: string;
  /** The protocol's name for the language of a file that it reads. */
  languageId(path: string): string | undefined;
  launch(snapshot: Snapshot, env: Environment): Launch | Promise<Launch>;
  /** Edits that only the server sees, which show it ties that it would miss: in these files, and in those they rely on. */
  links?(snapshot: Snapshot, paths: string[]): Promise<Map<string, TextEdit[]>>;
  /** It answers wrongly until it has reported that it is quiescent. */
  reportsStatus?: boolean;
  /** It notices at once that a file has gone. The others are started again. */
  seesDeletions?: boolean;
  /** A type can stop fitting in a file that names none of its members. */
  structuralTypes?: boolean;
  /** Its references to a member include every declaration that the member is tied to. */
  listsFamilies?: boolean;
  /** It leads from a member to those that override or implement it. */
  findsOverrides?: boolean;
}
