// Which of the values that code gives to a variable it can have at one use.
import {
  type Assignment,
  closestScope,
  type Declaration,
  type Expression,
  isMember,
  type Name,
  UNKNOWN,
} from "../../languages/model/model.js";
import type { Context } from "./context.js";
import { bodyOf, namesOf } from "./models.js";
import { isSymbol, type Referent, UNSEEN, type Value, type Wanted } from "./values.js";

/** The assignments whose value a variable can have where it is used. */
export function reaching({ assignments = [], scope }: Declaration, use: Name | undefined): Assignment[] {
  const lasting = assignments.filter(({ isNarrowing }) => !isNarrowing);
  if (use?.form !== "bare" || use.scope.path !== scope.path) return lasting;
  const { offset } = use;
  const holding = assignments.filter(({ at, until }) => at <= offset && offset < until);
  const last = holding.reduce<Assignment | undefined>((a, b) => (a && a.at > b.at ? a : b), undefined);
  // A nested function may run at any time, unless it has just assigned the variable itself.
  const runsIn = closestScope(use.scope, "function");
  if (!last || (runsIn !== closestScope(scope, "function") && last.at < runsIn.start)) return lasting;
  return [last, ...lasting.filter(({ at, loop = at }) => at > last.at && loop <= offset)];
}

/** What is assigned to a member from outside its declaration, as in `cart.item = x`, in its own file and that of a use. */
export function assignedElsewhere(
  { program }: Context,
  member: Declaration,
  use: Name | undefined,
  referentsOf: (name: Name) => Referent[],
): Expression[] {
  const paths = isMember(member) ? new Set([member.scope.path, use?.scope.path ?? member.scope.path]) : [];
  const isMeant = (name: Name) =>
    referentsOf(name).some((each) => each.kind === "declared" && each.declaration === member);
  return program
    .models(paths)
    .flatMap((model) => namesOf(model, member.name))
    .flatMap((name) => (name.assigned && isMeant(name) ? name.assigned : []));
}

/** The member that `cart.note = x` gives to a class which declares none, in the file of the class or that of a use. */
export function addedFromOutside(context: Context, type: Declaration, { text, scope }: Wanted): Declaration[] {
  const { program, members, evaluate } = context;
  // A class that copies other objects into itself may have the member from one of those.
  if (context.language.setsByName?.test(bodyOf(program.snapshot, type))) return [];
  const isOfType = (value: Value) => value.kind === "instance" && members.isSubtype(type, value.type);
  return program
    .models(new Set([type.scope.path, scope.path]))
    .flatMap((model) => namesOf(model, text))
    .flatMap(({ assigned, receiver, offset, scope: home }): Declaration[] => {
      if (!assigned || !receiver || !evaluate(receiver).some(isOfType)) return [];
      const assignments = [{ value: assigned, at: offset, until: offset }];
      return [
        { kind: "variable", name: text, offset, scope: home, memberOf: receiver, assignments, traits: ["implied"] },
      ];
    });
}

/** What any object holds under a symbol. Only the code that names the symbol can store there, whatever the object is. */
export function storedUnder({ program, language, evaluate }: Context, key: Name | undefined): Value[] | undefined {
  if (!key || !isSymbol(evaluate(key))) return undefined;
  const stores = program
    .models(program.filesWith(key.text, language))
    .flatMap((model) => namesOf(model, key.text).filter(({ keyFor }) => keyFor));
  // Two modules may each have a symbol of one name. The value of each is worked out once, and so tells them apart.
  const [own] = evaluate(key);
  const isSame = (other: Name) => evaluate(other)[0] === own;
  return [...stores.filter(isSame).flatMap(({ keyFor = UNKNOWN }) => evaluate(keyFor)), UNSEEN];
}
