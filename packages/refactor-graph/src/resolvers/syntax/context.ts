import type { Language } from "../../languages/language.js";
import type { Declaration } from "../../languages/model/model.js";
import type { Members } from "./members.js";
import type { Program } from "./program.js";
import type { Scopes } from "./scopes.js";
import type { Evaluate, Referent } from "./values.js";

/** What the steps of inference can ask of each other. */
export interface Context {
  readonly program: Program;
  readonly language: Language;
  readonly members: Members;
  readonly scopes: Scopes;
  readonly evaluate: Evaluate;
  aliased(alias: Declaration): Referent[];
}
