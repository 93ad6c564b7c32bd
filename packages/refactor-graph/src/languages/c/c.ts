// C and C++, which share their headers. The preprocessor is not run, so the body of a macro is unverified.
import { IDENTIFIER, type Language } from "../language.js";
import { isMember } from "../model/model.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";

export const c: Language = {
  id: "c",
  title: "C and C++",
  parsedAs: ["c", "cpp"],
  templates: [{ files: /\.(?:m|mm|inc|inl|cu|S)$/ }],
  grammar,
  library: {
    transparent: words("unique_ptr shared_ptr optional"),
    containers: words("vector list deque set unordered_set span"),
    maps: words("map unordered_map"),
    gives: { element: words("at front back") },
    functions: { same: ["std.move"] },
    primitives: [words("bool char short int long float double size_t unsigned")],
  },
  bareMembers: "in methods",
  hasOverloads: true,
  hasOpenTypes: true,
  assess: async (target, { path, offset }, snapshot) =>
    !isMember(target) && /(?:[^.]\.|->)$/.test(snapshot.text(path).slice(Math.max(0, offset - 2), offset))
      ? "other"
      : undefined,
  naming: {
    identifier: IDENTIFIER,
    keywords:
      words(`alignas alignof and asm auto bool break case catch char class const constexpr continue decltype default
      delete do double else enum explicit extern false float for friend goto if inline int long mutable namespace new
      noexcept not nullptr operator or private protected public register restrict return short signed sizeof static
      struct switch template this throw true try typedef typename union unsigned using virtual void volatile while xor`),
    calledByName: /^main$/,
    protocols: /^(?:begin|end)\(\)/,
  },
};
