// The independent tools that list a project's definitions: Universal Ctags, and where it has no parser, the language's
// own. None uses tree-sitter. Local variables are left out of each list, as they are out of an outline.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type ASTNode, parse, visit } from "graphql";
import { scratchFolder } from "../harness/scratch.js";
import { ctags } from "./ctags.js";
import type { Listed, Lister } from "./lister.js";

const lineAt = (text: string, offset: number) => text.slice(0, offset).split("\n").length;

const programAt = (name: string) => fileURLToPath(new URL(`../../src/languages/${name}`, import.meta.url));

/** Reads lines of a path, a line number and a name. */
function rowsOf(output: string): Listed[] {
  return output
    .trim()
    .split("\n")
    .map((row) => {
      const [path, line, name = ""] = row.split("\t");
      return { path, line: Number(line), name };
    });
}

const graphql: Lister = {
  name: "graphql-js",
  list: (_root, texts) =>
    [...texts].flatMap(([path, text]) => {
      const listed: Listed[] = [];
      const enter = (node: ASTNode, _key: unknown, _parent: unknown, keys: readonly unknown[]) => {
        const isDefinition = /(?:Definition|Extension)$/.test(node.kind) && !keys.includes("arguments");
        if (isDefinition && "name" in node && node.name) {
          listed.push({ path, name: node.name.value, line: node.name.loc?.startToken.line });
        }
      };
      visit(parse(text), { enter });
      return listed;
    }),
};

interface ScalaNode {
  type?: string;
  error?: string;
  name?: { value: string; pos: { start: number } };
}

const scala: Lister = {
  name: "scalameta",
  list(_root, texts) {
    const { parseSource } = createRequire(import.meta.url)("scalameta-parsers");
    return [...texts].flatMap(([path, text]) => {
      const listIn = (node: ScalaNode, isMember: boolean): Listed[] => {
        const { type = "", name } = node;
        const isValue = /^(?:Defn|Decl)\.Va[lr]$/.test(type);
        const isListed = type === "Pat.Var" ? isMember : /^(?:Defn|Decl)\./.test(type);
        const inner = Object.entries(node).flatMap(([key, value]) => {
          const keepsMembers = isMember && (isValue ? key === "pats" : type.startsWith("Pat."));
          return [value]
            .flat()
            .flatMap((one) => (one?.type ? listIn(one, type === "Template.Body" || keepsMembers) : []));
        });
        return isListed && name?.value
          ? [{ path, name: name.value, line: lineAt(text, name.pos.start) }, ...inner]
          : inner;
      };
      return listIn(parseSource(text), false);
    });
  },
};

/** Loads each library of a package that has no dependencies, and asks the virtual machine what it declares. */
const dart: Lister = {
  name: "Dart's mirrors",
  list(root, texts) {
    const manifest = readFileSync(join(root, "pubspec.yaml"), "utf8");
    const [name, languageVersion] = [/^name: (\w+)/m, /sdk: \D*(\d+\.\d+)/].map((field) => field.exec(manifest)?.[1]);
    const folder = scratchFolder();
    const [config, main] = [join(folder, "packages.json"), join(folder, "main.dart")];
    const rootUri = `${pathToFileURL(root)}/`;
    writeFileSync(
      config,
      JSON.stringify({ configVersion: 2, packages: [{ name, rootUri, packageUri: "lib/", languageVersion }] }),
    );
    const libraries = [...texts].filter(([path, text]) => path.startsWith("lib/") && !/^part of/m.test(text));
    const imports = libraries.map(([path], at) => `import 'package:${name}/${path.slice(4)}' as library${at};\n`);
    writeFileSync(main, imports.join("") + readFileSync(programAt("declarations.dart"), "utf8"));
    return rowsOf(execFileSync("dart", [`--packages=${config}`, main], { encoding: "utf8" })).filter(
      // What the compiler adds, such as a default constructor, is not written on the line that it is given.
      ({ path = "", line = 0, name: declared }) => texts.get(path)?.split("\n")[line - 1]?.includes(declared),
    );
  },
};

const zig: Lister = {
  name: "Zig's parser",
  list(root, texts) {
    const caches = ["--cache-dir", scratchFolder(), "--global-cache-dir", scratchFolder()];
    const args = ["run", ...caches, programAt("declarations.zig"), "--", ...texts.keys()];
    return rowsOf(execFileSync("zig", args, { cwd: root, encoding: "utf8" }));
  },
};

/** The index of the project's Jazzy documentation, which SourceKit filled with its public declarations. */
const swift: Lister = {
  name: "SourceKit, by Jazzy",
  list(root) {
    const index: Record<string, { name: string; parent_name?: string }> = JSON.parse(
      readFileSync(join(root, "docs/search.json"), "utf8"),
    );
    // The pages at the top, such as `Classes.html`, only list others.
    return Object.entries(index).flatMap(([page, { name, parent_name: container }]) =>
      page.includes("/") ? { name: name.replace(/\(.*/, "").replace(/^\w.*\./, ""), container } : [],
    );
  },
};

export function listerFor(id: string): Lister {
  const lister = { dart, graphql, scala, swift, zig }[id] ?? ctags(id);
  if (!lister) throw new Error(`No independent tool is set up for ${id}.`);
  return lister;
}
