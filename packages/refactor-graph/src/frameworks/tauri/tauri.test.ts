import { expect, test } from "vitest";
import { checkRefusal, checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

const MAIN = `#[tauri::command]\nfn «save»(file_name: String) {}\nmod disk { pub fn save() {} }
fn main() { tauri::Builder::default().invoke_handler(tauri::generate_handler![«save»]); disk::save(); }`;
const NOTES = `import { invoke } from "@tauri-apps/api/core";
export async function persist() { await invoke<void>("«save»", { fileName: "a" }); }\nexport function save() {}`;
const FILES = {
  "src-tauri/src/main.rs": MAIN,
  "src-tauri/Cargo.toml": '[package]\nname = "app"\n',
  "src/notes.ts": NOTES,
};
const plain = (text: string) => text.replace(/[«»]/g, "");
const PLAIN = Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, plain(text)]));

test("a command is renamed with its invoke", () => checkRename("store", FILES, SYNTAX_ONLY));

test("a string that may reach invoke stops a rename", () =>
  checkRefusal(
    "unverified",
    "store",
    { ...FILES, "src/names.ts": 'export enum Command { Save = "save" }' },
    SYNTAX_ONLY,
  ));

const withScripts = (main: string, scripts: Record<string, string>) => ({
  "src-tauri/src/main.rs": main,
  "src-tauri/Cargo.toml": FILES["src-tauri/Cargo.toml"],
  ...scripts,
});
const API = 'import { invoke } from "@tauri-apps/api/core";\n';

test("a command is renamed in the constants and wrappers that lead to invoke", () =>
  checkRename(
    "keep_note",
    withScripts("#[tauri::command]\nfn «save_note»() {}", {
      "names.ts": `export enum Command { Save = "«save_note»" }\nexport const ALL = { STORE: "«save_note»" } as const;`,
      "api.ts": `${API}import { ALL, Command } from "./names";\nconst SAVE = "«save_note»";
export const call = (name: string) => invoke(name);\ninvoke(Command.Save); invoke(SAVE);`,
      "page.ts": 'import { call } from "./api";\nimport { ALL } from "./names";\ncall("«save_note»"); call(ALL.STORE);',
    }),
    SYNTAX_ONLY,
  ));

test.each([
  ["#[tauri::command]", "file_name", '{ «fileName|noteTitle»: "a" }'],
  ["#[tauri::command]", "file_name", "{ «fileName|noteTitle: fileName» }"],
  ["#[tauri::command]", "text", "{ «text|noteTitle: text» }"],
  ['#[tauri::command(rename_all = "snake_case")]', "file_name", '{ «file_name»: "a" }'],
])("under %s, the argument %s is renamed in %s", (attribute, name, values) =>
  checkRename(
    "note_title",
    withScripts(`${attribute}\nfn save(«${name}»: String) {}\n#[tauri::command]\nfn load(${name}: String) {}`, {
      "a.ts": `${API}export const f = (fileName, text) => [invoke("save", ${values}), invoke("load", ${values.replace(/\|.*»|[«»]/g, "")})];`,
    }),
    SYNTAX_ONLY,
  ),
);

test.each(['invoke("save", values)', 'invoke("save", { ...values })', 'send("save", { fileName: 1 })'])(
  "%s stops the rename of an argument",
  (call) =>
    checkRefusal(
      "unverified",
      "title",
      withScripts("#[tauri::command]\nfn save(«file_name»: String) {}", { "a.ts": `${API}${call};` }),
      SYNTAX_ONLY,
    ),
);

test("what a function uses crosses into Rust", async () => {
  const { dependencies } = await project(PLAIN, SYNTAX_ONLY).impact({ symbol: "persist", direction: "dependencies" });
  expect(dependencies).toMatchObject([{ framework: "Tauri", uses: { path: "src-tauri/src/main.rs", line: 2 } }]);
});
