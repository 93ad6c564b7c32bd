// Swift. Only the build knows which files make a module, so all are taken to share one namespace. A function is known by
// its labels as well as its name, and `.name` is a member of whatever type its place calls for.
import { IDENTIFIER, type Language } from "../language.js";
import { words } from "../model/readers.js";
import { grammar } from "./grammar.js";
import { liveness } from "./liveness.js";

const CODABLE = words("encode rawValue");
const MARKERS = words("Sendable Equatable Comparable Error ObservableObject String Int UInt8 Double Character");

export const swift: Language = {
  id: "swift",
  title: "Swift",
  parsedAs: ["swift"],
  templates: [
    { files: /\.(?:m|mm)$/ },
    { files: /\.(?:storyboard|xib)$/, code: /\b(?:customClass|selector|property|keyPath)="[^"]*"/g },
  ],
  grammar,
  liveness,
  library: {
    anything: words("Any AnyObject"),
    transparent: words("Optional Binding Bindable"),
    containers: words("Array Set ArraySlice CaseIterable"),
    maps: ["Dictionary"],
    gives: {
      element: words("first last randomElement popLast removeFirst removeLast min max"),
      same: words("filter sorted reversed shuffled prefix suffix dropFirst dropLast"),
      values: ["values", "allCases"],
      keys: ["keys"],
    },
    visitors: words("forEach map compactMap flatMap filter first last contains allSatisfy firstIndex removeAll"),
    primitives: [words("Int UInt Int64 UInt8 Double Float TimeInterval CGFloat"), ["Bool"], words("String Character")],
    supertypes: {
      ...Object.fromEntries(MARKERS.map((type) => [type, ["rawValue"]])),
      ...Object.fromEntries(words("Codable Encodable Decodable").map((type) => [type, CODABLE])),
      ...Object.fromEntries(words("View App Scene ViewModifier").map((type) => [type, ["body"]])),
      Hashable: words("hash hashValue"),
      Identifiable: ["id"],
      CaseIterable: ["allCases"],
      CustomStringConvertible: ["description"],
      CustomDebugStringConvertible: ["debugDescription"],
      LocalizedError: words("errorDescription failureReason recoverySuggestion helpAnchor"),
    },
  },
  bareMembers: "in methods",
  implicitReceivers: "from the inside out",
  callMember: "callAsFunction",
  hasOverloads: true,
  hasNamedArguments: true,
  hasOpenTypes: true,
  // An outline does not tell the members of an extension from those of a type.
  isExtension: ({ container }) => container !== undefined,
  isStaticallyTyped: true,
  // A test's file need not be named after its suite.
  testCommand: (_test, read) => (read("Package.swift") === undefined ? undefined : { program: ["swift", "test"] }),
  naming: {
    identifier: IDENTIFIER,
    keywords:
      words(`_ Any Protocol Self Type as associatedtype break case catch class continue default defer deinit do else enum
      extension fallthrough false fileprivate for func guard if import in init inout internal is let nil operator private
      protocol public repeat rethrows return self static struct subscript super switch throw throws true try typealias var
      where while`),
    membersCalledByName:
      /^(?:main|callAsFunction|wrappedValue|projectedValue|CodingKeys|appendInterpolation|build(?:Block|Expression|Optional|Either|Array))$/,
  },
  serialisation: /\b(?:Codable|Encodable|Decodable|NSManagedObject)\b|@Model\b|\benum \w+: String\b/,
};
