// Where receivers seldom have a visible type, nearly every call would stay unverified. A language can opt in to one rule:
// a member means the project's only declaration of its name, if no common library has that name. That is an assumption,
// so whatever rests on it is marked, and every answer says so.
import { type Declaration, has, isMember, type Name, sharesSide, sharesSpace } from "../../languages/model/model.js";
import type { Context } from "./context.js";
import { namesOf } from "./models.js";
import { canReach } from "./scopes.js";
import type { Declared, Value } from "./values.js";

/** The only member of the project that `name` can mean, with its twins. Empty if the rule does not hold. */
export function resolveByName(context: Context, name: Name): Declared[] {
  const { language, members, program } = context;
  const applies =
    (name.resolvesByName || language.resolvesByName?.includes(name.space ?? "")) &&
    !language.library.members?.has(name.text);
  if (!applies || name.form !== "member" || !name.receiver) return [];
  const namesakes = program
    .models(program.filesWith(name.text, language))
    .flatMap((model) => namesOf(model, name.text))
    .filter((each) => sharesSpace(each, name));
  if (namesakes.some(({ mayDeclare }) => mayDeclare)) return [];

  const declarations = namesakes.flatMap(({ declaration }) => declaration ?? []).filter(isMember);
  const isBelow = (member: Declaration, top: Declaration) => {
    const [own, above] = [members.ownerOf(member), members.ownerOf(top)];
    return !!own && !!above && own !== above && sharesSide(member, top) && members.isSubtype(own, above);
  };
  const first = declarations.reduce<Declaration | undefined>(
    (top, each) => (!top || isBelow(top, each) ? each : top),
    undefined,
  );
  const owner = first && members.ownerOf(first);
  if (!first || !owner || !canReach(first, name.scope)) return [];
  const twins = members.declaredBy(owner, name).filter((each) => sharesSide(each, first));
  // Its overrides are the same symbol.
  const own = declarations.filter((each) => name.framework || !isBelow(each, first));
  if (!own.every((each) => twins.includes(each))) return [];
  const role = typeof name.resolvesByName === "string" ? name.resolvesByName : undefined;
  const receivers = context.evaluate(name.receiver).filter(({ kind }) => !role || kind !== "external");
  const fits = (!role || first.role === role) && receivers.some((each) => mayHave(context, each, first, owner));
  return fits ? own.map((declaration) => ({ kind: "declared", declaration })) : [];
}

/** Whether a receiver in which the member was not found may have it while the program runs. */
function mayHave({ members }: Context, receiver: Value, member: Declaration, owner: Declaration): boolean {
  if (receiver.kind !== "instance" && receiver.kind !== "type") return true;
  const isMixedIn = has(owner, "mixin") && member.side !== "class";
  const isInMixin = receiver.kind === "instance" && has(receiver.type, "mixin") && receiver.type.name !== "";
  return isMixedIn || isInMixin || members.isSubtype(owner, receiver.type);
}
