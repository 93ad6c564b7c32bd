// C and C++, which share their headers. The preprocessor is not run: every branch of an `#if` is read, `macros` reads
// the bodies of macros as they stand, and `hazards` looks for what expanding them could add.
import { type Doubt, IDENTIFIER, type Language } from "../language.js";
import { type Declaration, has, isMember } from "../model/model.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { hazards } from "./hazards.js";
import { liveness } from "./liveness.js";
import { mover } from "./mover.js";
import { server } from "./server.js";

/** Two definitions of one function are never linked together, but a build may choose between them. */
function counterpart(target: Declaration, other: Declaration): Doubt | undefined {
  const areExported = [target, other].every(
    (each) => each.kind === "function" && has(each, "definition") && !each.reach,
  );
  const areAlike = target.scope.namespace === other.scope.namespace && `${target.signature}` === `${other.signature}`;
  const reason = "another program's function, unless it is this one for another system";
  return areExported && areAlike ? { reason, risk: "low" } : undefined;
}

export const c: Language = {
  id: "c",
  title: "C and C++",
  parsedAs: ["c", "cpp"],
  templates: [{ files: /\.(?:m|mm|inc|inl|ipp|tpp|def|cu|cuh|ino|[lyS])$/ }],
  grammar,
  liveness,
  mover,
  server,
  library: {
    // Those that the standard templates call on what they are given.
    interfaceMethods: /^(?:lock|unlock|try_lock|push_back|push_front|insert|swap|allocate|deallocate)\(/,
    containers: words("unique_ptr shared_ptr optional vector list deque queue stack set unordered_set span"),
    maps: words("map unordered_map"),
    gives: {
      element: words("at front back top value"),
      same: words("get release data begin end cbegin cend rbegin rend find"),
    },
    functions: { same: ["std.move"] },
    primitives: [words("bool char short int long float double size_t unsigned")],
  },
  bareMembers: "in methods",
  hasOverloads: true,
  hasOpenTypes: true,
  assess: async (target, { path, offset }, snapshot) =>
    !isMember(target) &&
    !has(target, "macro") &&
    /(?:[^.]\.|->)$/.test(snapshot.text(path).slice(Math.max(0, offset - 2), offset))
      ? "other"
      : undefined,
  hazards,
  counterpart,
  naming: {
    identifier: IDENTIFIER,
    keywords:
      words(`alignas alignof and asm auto bool break case catch char class const constexpr continue decltype default
      delete do double else enum explicit extern false float for friend goto if inline int long mutable namespace new
      noexcept not nullptr operator or private protected public register restrict return short signed sizeof static
      struct switch template this throw true try typedef typename union unsigned using virtual void volatile while xor`),
    calledByName: /^(?:main|_[A-Z]+_SOURCE)$/,
    protocols: /^(?:begin|end)\(\)/,
  },
};
