import { clip } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import { has, isMember } from "../../languages/model/model.js";
import type { Target } from "../../references/target.js";

const MAX_NAME_LENGTH = 150;

export function checkName(newName: string, target: Target): void {
  if (target.isConstructor) {
    throw new NeuroSpecError("invalid_name", "A constructor has the name of its class. Nothing was changed.", {
      hint: `Rename the class ${target.name} instead: pass the kind "class", and no line.`,
    });
  }
  if (has(target.declaration, "named by file")) {
    throw new NeuroSpecError("invalid_name", `${target.name} has the name of its file. Nothing was changed.`, {
      hint: `Rename ${target.path} itself. Impact lists the imports and tags that must follow.`,
    });
  }
  if (has(target.declaration, "module name")) {
    throw new NeuroSpecError("invalid_name", `${target.name} is the name of a module. Nothing was changed.`, {
      hint: "To rename a module of the project, move its file or folder. For another local name, give the import an alias.",
    });
  }
  const problem = problemWith(newName, target);
  if (!problem) return;
  throw new NeuroSpecError("invalid_name", `${JSON.stringify(clip(newName, 80))} ${problem}. Nothing was changed.`, {
    hint: "Choose another name.",
  });
}

function problemWith(newName: string, target: Target): string | undefined {
  const { name, declaration, language } = target;
  const { naming, title } = language;
  if (newName === name) return "is already its name";
  if (has(declaration, "quoted") && /^[\w./:-]{1,150}$/.test(newName)) return undefined;
  if (newName.length > MAX_NAME_LENGTH || !naming.identifier.test(newName)) return `is not a name in ${title}`;
  const keywords = (isMember(declaration) && naming.memberKeywords) || naming.keywords;
  if (keywords.includes(newName)) return `is reserved in ${title}`;
  if (keywords.includes(name) || isCalledByName(target, name))
    return `cannot replace ${name}, which the language or its standard library calls by that name`;
  return isCalledByName(target, newName)
    ? `has a meaning of its own in ${title}`
    : naming.objection?.(declaration, newName);
}

/** Whether a runtime would call the target, if it had this name. Code that loses or gains such a name may still compile. */
export function isCalledByName(
  { name: own, symbol, declaration, language: { naming } }: Target,
  name: string,
): boolean {
  if ((isMember(declaration) ? naming.membersCalledByName : naming.calledByName)?.test(name)) return true;
  const signature = symbol.signature.replace(/\s+/g, " ");
  const start = signature.indexOf(`${own}(`);
  return (
    symbol.kind === "method" &&
    (naming.protocols?.test(name + (start < 0 ? "" : signature.slice(start + own.length))) ?? false)
  );
}
