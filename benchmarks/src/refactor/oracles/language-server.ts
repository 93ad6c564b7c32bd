import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  type CallHierarchyItem,
  type CallHierarchyOutgoingCall,
  createProtocolConnection,
  type Location,
} from "vscode-languageserver-protocol/node";
import { scratchFolder } from "../../harness/scratch.js";
import { OFFLINE } from "../languages.js";
import { keyOf, type Oracle, type Place } from "./oracle.js";

export async function languageServerOracle(
  root: string,
  paths: string[],
  languageId: string,
  [program = "", ...args]: string[],
): Promise<Oracle> {
  const env = { ...OFFLINE, CARGO_TARGET_DIR: scratchFolder() };
  const child = spawn(program, args, { cwd: root, env, stdio: ["pipe", "pipe", "ignore"] });
  await once(child, "spawn");
  const connection = createProtocolConnection(child.stdout, child.stdin);
  connection.onClose(() => connection.dispose());
  const loaded = new Promise<void>((resolve, reject) => {
    connection.onNotification("experimental/serverStatus", ({ quiescent, health, message }) => {
      if (health === "error") reject(new Error(message));
      if (quiescent) resolve();
    });
  });
  connection.listen();

  const uriOf = (path: string) => pathToFileURL(join(root, path)).href;
  const { serverInfo } = await connection.sendRequest<{ serverInfo?: { name: string } }>("initialize", {
    processId: process.pid,
    rootUri: uriOf(""),
    workspaceFolders: [{ uri: uriOf(""), name: "project" }],
    // A client that pulls diagnostics is not sent any, which spares the server from checking every file.
    capabilities: {
      textDocument: { diagnostic: { dynamicRegistration: true } },
      experimental: { serverStatusNotification: true },
    },
    initializationOptions: { checkOnSave: false },
  });
  connection.onRequest("client/registerCapability", () => null);
  connection.onRequest("workspace/diagnostic/refresh", () => null);
  await connection.sendNotification("initialized", {});
  const isRustAnalyzer = serverInfo?.name === "rust-analyzer";
  // The others hold a request until they can answer it, while this one answers that it knows nothing.
  if (isRustAnalyzer) await loaded;
  // pyright searches only the files that it has found so far, and gopls checks a closed one anew for each question.
  for (const path of paths) {
    const textDocument = { uri: uriOf(path), languageId, version: 1, text: readFileSync(join(root, path), "utf8") };
    await connection.sendNotification("textDocument/didOpen", { textDocument });
  }

  const ask = async (method: string, { path, line, column }: Place): Promise<Place[]> => {
    const found = await connection
      .sendRequest<Location[] | Location | null>(`textDocument/${method}`, {
        textDocument: { uri: uriOf(path) },
        position: { line: line - 1, character: column - 1 },
        context: { includeDeclaration: true },
      })
      .catch((error) => {
        // gopls answers with an error of its own where there is no name. Negative codes are the protocol's.
        if (error.code === 0) return null;
        throw error;
      });
    return [found ?? []].flat().map(({ uri, range: { start } }) => ({
      path: relative(root, fileURLToPath(uri)),
      line: start.line + 1,
      column: start.character + 1,
    }));
  };
  // The references of a method in an `impl` leave out the trait's, which is its declaration.
  const implementsMember = async (a: Place, b: Place) => (await ask("declaration", a)).map(keyOf).includes(keyOf(b));
  const callees: Oracle["callees"] = async ({ path, line, column }) => {
    const at = { textDocument: { uri: uriOf(path) }, position: { line: line - 1, character: column - 1 } };
    const items = await connection.sendRequest<CallHierarchyItem[] | null>("textDocument/prepareCallHierarchy", at);
    const [own] = items ?? [];
    if (!own) return undefined;
    const isNested = ({ uri, range }: CallHierarchyItem) =>
      uri === own.uri && own.range.start.line <= range.start.line && range.end.line <= own.range.end.line;
    // The calls of a function inside it are its own too. A map also visits what is added while it is walked.
    const inside = new Map([[JSON.stringify(own.range), own]]);
    const found: CallHierarchyItem[] = [];
    for (const item of inside.values()) {
      const calls = await connection.sendRequest<CallHierarchyOutgoingCall[] | null>("callHierarchy/outgoingCalls", {
        item,
      });
      for (const { to } of calls ?? []) isNested(to) ? inside.set(JSON.stringify(to.range), to) : found.push(to);
    }
    return found
      .filter(({ uri }) => uri.startsWith(uriOf("")))
      .map(({ uri, name }) => ({ path: relative(root, fileURLToPath(uri)), name }));
  };
  return {
    callees,
    overrides: isRustAnalyzer ? implementsMember : undefined,
    definitions: (place) => ask("definition", place),
    references: (place) => ask("references", place),
    close: () => void child.kill(),
  };
}
