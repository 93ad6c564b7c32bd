import { clip } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import { isConstructor, type Target } from "../references/target.js";
import { isProtocolMethod } from "./protocols.js";

const MAX_NAME_LENGTH = 150;
const BUILT_IN_TYPES = /^(?:any|unknown|never|number|bigint|boolean|string|symbol|object)$/;

export function checkName(newName: string, target: Target): void {
  if (isConstructor(target)) {
    throw new NeuroSpecError("invalid_name", "A constructor has the name of its class. Nothing was changed.", {
      hint: `Rename the class ${target.name} instead: pass the kind "class", and no line.`,
    });
  }
  const problem = problemWith(newName, target);
  if (!problem) return;
  throw new NeuroSpecError("invalid_name", `${JSON.stringify(clip(newName, 80))} ${problem}. Nothing was changed.`, {
    hint: "Choose another name.",
  });
}

function problemWith(newName: string, target: Target): string | undefined {
  const { name, dialect, isMember, symbol, path } = target;
  if (newName === name) return "is already its name";
  if (newName.length > MAX_NAME_LENGTH || !dialect.identifier.test(newName)) return `is not a name in ${dialect.title}`;
  if (newName.startsWith("#") !== name.startsWith("#")) return `would change whether ${name} is private`;
  const isType = /^(?:class|interface|type|enum)$/.test(symbol.kind);
  const keywords = (isMember && dialect.memberKeywords) || dialect.keywords;
  if (keywords.includes(newName) || (isType && BUILT_IN_TYPES.test(newName))) return `is reserved in ${dialect.title}`;
  const [isSpecial, wasSpecial] = [newName, name].map(
    (each) => (dialect.calledByName?.test(each) && !(each === "main" && isMember)) || isProtocolMethod(target, each),
  );
  if (wasSpecial) return `cannot replace ${name}, which the language or its standard library calls by that name`;
  if (isSpecial) return `has a meaning of its own in ${dialect.title}`;
  // Reflection, and so every encoder, sees only the fields that start with a capital letter.
  const hidesField =
    path.endsWith(".go") && symbol.kind === "field" && /^\p{Lu}/u.test(name) && !/^\p{Lu}/u.test(newName);
  return hidesField ? "would hide an exported field from encoders" : undefined;
}
