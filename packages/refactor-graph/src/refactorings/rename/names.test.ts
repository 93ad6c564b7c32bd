import { test } from "vitest";
import { checkRefusal, checkRename, SYNTAX_ONLY } from "../../../test/project.js";

const inClass = (member: string) => `class A {\n  ${member}\n}\n`;
const onType = (method: string) => `package a\ntype A struct{}\nfunc (a A) ${method} { panic(0) }\n`;

const PROTOCOL_METHODS = [
  ["a.ts", "toJSON", inClass("«name»() { return 1; }")],
  ["a.js", "toString", inClass("«name»() { return ''; }")],
  ["a.js", "valueOf", inClass("«name»() { return 1; }")],
  ["a.ts", "then", inClass("«name»<T>(done: () => T) { done(); }")],
  ["A.java", "toString", inClass('public String «name»() { return ""; }')],
  ["A.java", "hashCode", inClass("public int «name»() { return 1; }")],
  ["A.java", "equals", inClass("public boolean «name»(final Object other) { return true; }")],
  ["A.cs", "ToString", inClass('public override string «name»() => "";')],
  ["A.cs", "Equals", inClass("public override bool «name»(object? other) => true;")],
  ["a.go", "String", onType("«name»() string")],
  ["a.go", "Error", onType("«name»() string")],
  ["a.go", "MarshalJSON", onType("«name»() ([]byte, error)")],
  ["a.go", "Write", onType("«name»(p []byte) (n int, err error)")],
  ["a.go", "Less", onType("«name»(i, j int) bool")],
];

test.each(PROTOCOL_METHODS)("%s: a method cannot lose the name %s", (path, name, text) =>
  checkRefusal("invalid_name", "Other", { [path]: text.replace("«name»", `«${name}»`) }, SYNTAX_ONLY),
);

test.each(PROTOCOL_METHODS)("%s: a method cannot gain the name %s", (path, name, text) =>
  checkRefusal("invalid_name", name, { [path]: text }, SYNTAX_ONLY),
);

test.each([
  ["a.js", "export function «toString»() {}\n"],
  ["a.js", inClass("«thenAgain»() {}")],
  ["A.java", inClass('String «toString»(int radix) { return ""; }')],
  ["A.java", inClass("boolean «equals»(int a, int b) { return true; }")],
  ["a.go", onType("«String»(key string) string")],
  ["a.go", onType("«Error»(message string)")],
  ["a.go", onType("«A»()")],
])("%s: what only resembles a special method is renamed: %s", (path, text) =>
  checkRename("Other", { [path]: text }, SYNTAX_ONLY),
);

test.each(["A.java", "A.cs", "a.cpp"])("%s: a constructor is not renamed without its class", (path) =>
  checkRefusal("invalid_name", "B", { [path]: `${inClass("«A»() {}")};` }),
);
