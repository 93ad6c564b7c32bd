/** What a declaration is or does, beyond its kind. */
export type Trait =
  | "interface"
  | "annotation"
  | "enum"
  /** A type whose members others take in, by a statement that their headers do not show. */
  | "mixin"
  /** A class with any decorator, which may make a constructor from its fields. */
  | "decorated"
  /** An object literal. Its keys are its members. */
  | "literal"
  /** A literal that is copied into another object, or that has another copied into it. */
  | "merged"
  /** A literal that is handed on where it is written, and not kept or returned. */
  | "passed"
  /** A literal that a framework takes apart, so that it stands in for no other object. */
  | "adopted"
  | "parameter"
  /** A parameter or member that may be left out. */
  | "optional"
  | "variadic"
  /** The parameter of an extension method that stands before the dot. */
  | "receiver"
  | "macro"
  /** It is more than a prototype, and a program can have only one. */
  | "definition"
  /** A member that neither overrides nor can be overridden. */
  | "final"
  /** A member that says that it overrides another. */
  | "override"
  /** A member that only its own type may use. */
  | "private"
  | "static"
  | "constructor"
  /** A constructor that hands the named arguments which it does not take to that of its supertype. */
  | "forwarding"
  /** A function that is read like a field. */
  | "getter"
  /** A function whose caller gets a promise of what it returns. */
  | "async"
  /** A function whose caller iterates over what it returns. */
  | "generator"
  /** `self.name = 1`, which declares a member as a side effect. */
  | "implied"
  /** It is a whole file, and no word in that file declares it. */
  | "named by file"
  /** An import that binds the module's own name, as `import json` does. */
  | "module name"
  /** It is declared and used only in strings, so its name need be no identifier. */
  | "quoted"
  /** A member of an object that no code can hold, so that only a name in its own space can mean it. */
  | "enclosed"
  /** A field from which a framework makes methods, which its own reach does not limit. */
  | "accessed"
  /** It leaves its file without a name, and may get its own back from a module that passes it on. */
  | "default export"
  /** A type that adds members to one of the same name in a library. */
  | "augmentation"
  /** It only describes something that is defined elsewhere. */
  | "ambient";
