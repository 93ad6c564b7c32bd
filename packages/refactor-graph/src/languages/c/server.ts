// clangd compiles each file that holds a name, and keeps no index. It reads neither the project's `.clangd` nor its
// compile commands, which can load plugins and write files, but the commands that `compile-commands` makes.
import type { Location } from "vscode-languageserver-protocol";
import { onPath, outputOf } from "../../project/programs.js";
import type { LanguageServer } from "../server.js";
import { compileCommands, DATABASES, HEADER, languageOfSource } from "./compile-commands.js";

/** Debian and Ubuntu put the version into the name. Before 16 it did not say where a symbol is declared. */
const PROGRAMS = ["clangd", ...Array.from({ length: 15 }, (_, index) => `clangd-${30 - index}`)];

interface SymbolDetails {
  name: string;
  declarationRange?: Location;
  definitionRange?: Location;
}

export const server: LanguageServer = {
  name: "clangd",
  override: "NEUROSPEC_CLANGD",
  install:
    { darwin: "brew install llvm", win32: "winget install LLVM.clangd" }[process.platform as string] ??
    "apt install clangd-19",
  candidates: (env) => PROGRAMS.flatMap((name) => onPath(name, env)),
  async probe(program, env) {
    const version = /clangd version (\d+)/.exec(String(await outputOf(program, ["--version"], env)))?.[1];
    return Number(version) >= 16;
  },
  includedManifests: () => DATABASES,
  languageId: (path) => (HEADER.test(path) ? "cpp" : languageOfSource(path)),
  async launch(snapshot, _env, { scratch }) {
    const commands = await compileCommands(snapshot);
    const folder = scratch("compile_commands.json", JSON.stringify(commands));
    const paths = commands.map(({ file }) => file);
    const sources = paths.filter((path) => !HEADER.test(path));
    const pool = sources.length > 0 ? sources : paths;
    const options = ["--enable-config=false", "--background-index=false", "--clang-tidy=false", "--use-dirty-headers"];
    return {
      args: [`--compile-commands-dir=${folder}`, ...options, "--log=error"],
      // The headers that it compiles are kept in the temporary folder, and `CLANGD_FLAGS` could name a query driver.
      env: { TMPDIR: folder, TMP: folder, TEMP: folder, CLANGD_FLAGS: "" },
      samples: [0.5, 0.25, 0.75, 0, 0.99].flatMap((share) => pool[Math.floor(share * pool.length)] ?? []),
    };
  },
  // Its own request answers with the nearest word of the same spelling in code that is not compiled.
  async define(ask, position, word) {
    const all = (await ask<SymbolDetails[]>("textDocument/symbolInfo", position)) ?? [];
    // For a typedef, it also lists each type that this stands for.
    const symbols = all.some(({ name }) => name === word) ? all.filter(({ name }) => name === word) : all;
    const places = symbols.flatMap((each) => [each.declarationRange ?? [], each.definitionRange ?? []].flat());
    const isMacro = symbols.length > 0 && places.length === 0;
    return isMacro ? ((await ask<Location[]>("textDocument/definition", position)) ?? []) : places;
  },
  roots: /./,
  headers: HEADER,
  startsSlowly: true,
  maxFiles: 100,
  guesses: true,
  resolvesWords: true,
  missesOverrides: true,
  blindCodes: ["pp_file_not_found", "fatal_too_many_errors"],
};
