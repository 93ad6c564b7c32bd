import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { API, type Checker, type Signature, SymbolFlags, type Type, TypeFlags } from "typescript/sync";
import { onTestFinished, test } from "vitest";
import { build, hold, packages, recordedFacts, recording } from "./release.js";

const entryPoints = packages.flatMap(({ name, folder, exports = {} }) =>
  Object.entries(exports).map(([subpath, target]) => ({
    name: name + subpath.slice(1),
    script: typeof target === "string" ? join(build, folder, target) : undefined,
    types: join(build, folder, typeof target === "string" ? target.replace(/\.js$/, ".d.ts") : target.types),
  })),
);

test("every released value can still be imported", async () => {
  const facts: string[] = [];
  for (const { name, script } of entryPoints) {
    const values = script ? await import(pathToFileURL(script).href) : {};
    facts.push(...Object.entries(values).map(([key, value]) => `${name} ${key}: ${typeof value}`));
  }
  hold("values", () => facts);
});

test("every released type, member, parameter and field is still declared", () => {
  const api = new API({ cwd: build });
  onTestFinished(() => api.close());
  const { checker } = api
    .createProgram(
      entryPoints.map(({ types }) => types),
      api.parseConfigFile(join(build, "tsconfig.json")).options,
    )
    .getProject();

  const exported = entryPoints.flatMap(({ name, types }) =>
    checker.getExportsOfModule(checker.getSymbolOfSourceFile(types)).map((alias) => {
      const symbol = alias.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      return { path: `${name} ${alias.name}`, name: alias.name, symbol };
    }),
  );
  hold("types", (release) => {
    // A type that was exported only later is spelled out, as it was in this release.
    const known = recording ? undefined : new Set(recordedFacts(release, "types"));
    const named = exported.filter(({ path }) => known?.has(path) ?? true);
    const describe = describer(checker, new Map(named.map(({ symbol, name }) => [symbol.id, name])));
    return exported.flatMap(({ path, symbol }) => [
      path,
      ...(symbol.flags & SymbolFlags.Type ? describe(path, checker.getDeclaredTypeOfSymbol(symbol)) : []),
      ...(symbol.flags & SymbolFlags.Value ? describe(`${path} (value)`, checker.getTypeOfSymbol(symbol)) : []),
    ]);
  });
});

/**
 * Spells a type out as facts such as `Rename.changes[].edits: number`. Only exported types are called by their
 * names, so the others may be renamed, moved, split or merged.
 */
function describer(checker: Checker, names: Map<number, string>): (path: string, type: Type) => string[] {
  function describe(path: string, type: Type, around: Type[] = []): string[] {
    const inner = (suffix: string, part: Type) => describe(path + suffix, part, [...around, type]);
    const symbol = type.getAliasSymbol() ?? type.getSymbol();
    if (type.isTypeParameter()) return [`${path}: generic`];
    if (around.includes(type)) return [`${path}: recursive`];
    // A union is always spelled out, because the compiler forgets its name when it joins another.
    if (type.isUnionType()) return type.getTypes().flatMap((member) => inner("", member));
    if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection))) return [`${path}: ${checker.typeToString(type)}`];
    const name = symbol && names.get(symbol.id);
    if (name && around.length > 0) return [`${path}: ${name}`];

    const typeArguments = type.isTypeReference() ? checker.getTypeArguments(type) : [];
    if (checker.isArrayType(type)) return inner("[]", typeArguments[0]);
    if (checker.isTupleType(type)) return typeArguments.flatMap((part, index) => inner(`[${index}]`, part));
    const foreign = type.getSymbol();
    if (foreign && !foreign.name.startsWith("__") && isForeign(foreign)) {
      // The arguments of a schema are zod's own business.
      const parts = /^\$?Zod/.test(foreign.name) ? [] : typeArguments;
      return [`${path}: ${foreign.name}`, ...parts.flatMap((part, index) => inner(`<${index}>`, part))];
    }

    const call = (prefix: string) => (signature: Signature) => [
      ...signature
        .getParameters()
        .flatMap((parameter, index) => inner(`${prefix}(${index})`, checker.getTypeOfSymbol(parameter))),
      ...inner(`${prefix}()`, signature.getReturnType()),
    ];
    return [
      `${path}: object`,
      ...type.getCallSignatures().flatMap(call("")),
      ...type.getConstructSignatures().flatMap(call(".new")),
      ...type.getIndexInfos().flatMap(({ valueType }) => inner(".*", valueType)),
      ...type
        .getProperties()
        .filter((member) => !/^(#|__#|prototype$)/.test(member.name) && !isForeign(member))
        .flatMap((member) => inner(`.${member.name.replace(/@\d+$/, "")}`, checker.getTypeOfSymbol(member))),
    ];
  }
  return describe;
}

function isForeign({ declarations }: { declarations: readonly { path: string }[] }): boolean {
  return declarations.some(({ path }) => /\/node_modules\/|^bundled:/.test(path));
}
