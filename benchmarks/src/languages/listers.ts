// The independent tools that list a project's definitions: Universal Ctags, and where it has no parser, the language's
// own. None uses tree-sitter. Local variables are left out of each list, as they are out of an outline.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type ASTNode, parse, visit } from "graphql";
import { createProtocolConnection, type DocumentSymbol } from "vscode-languageserver-protocol/node";
import { scratchFolder } from "../harness/scratch.js";
import { ctags } from "./ctags.js";
import type { Listed, Lister } from "./lister.js";

const lineAt = (text: string, offset: number) => text.slice(0, offset).split("\n").length;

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

const dart: Lister = {
  name: "Dart's analyzer",
  async list(root, texts) {
    const env = { ...process.env, HOME: scratchFolder() };
    const child = spawn("dart", ["--suppress-analytics", "language-server"], {
      env,
      stdio: ["pipe", "pipe", "ignore"],
    });
    await once(child, "spawn");
    const connection = createProtocolConnection(child.stdout, child.stdin);
    connection.listen();
    const capabilities = { textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } } };
    await connection.sendRequest("initialize", {
      processId: process.pid,
      rootUri: null,
      capabilities,
    });
    await connection.sendNotification("initialized", {});
    const listed: Listed[] = [];
    for (const [path, text] of texts) {
      const textDocument = { uri: pathToFileURL(join(root, path)).href };
      await connection.sendNotification("textDocument/didOpen", {
        textDocument: { ...textDocument, languageId: "dart", version: 1, text },
      });
      const pending =
        (await connection.sendRequest<DocumentSymbol[] | null>("textDocument/documentSymbol", { textDocument })) ?? [];
      for (const { name, selectionRange, children = [] } of pending) {
        pending.push(...children);
        // It lists calls of `test` and unnamed extensions too.
        if (!/[( ]/.test(name))
          listed.push({ path, name: name.replace(/.*\./, ""), line: selectionRange.start.line + 1 });
      }
    }
    connection.dispose();
    child.kill("SIGKILL");
    return listed;
  },
};

const zig: Lister = {
  name: "Zig's parser",
  list(root, texts) {
    const program = fileURLToPath(new URL("../../src/languages/declarations.zig", import.meta.url));
    const caches = ["--cache-dir", scratchFolder(), "--global-cache-dir", scratchFolder()];
    const output = execFileSync("zig", ["run", ...caches, program, "--", ...texts.keys()], {
      cwd: root,
      encoding: "utf8",
    });
    return output
      .trim()
      .split("\n")
      .map((row) => {
        const [path, line, name = ""] = row.split("\t");
        return { path, line: Number(line), name };
      });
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
