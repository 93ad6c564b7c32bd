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

test("so does an argument, which is passed by name", () =>
  checkRefusal(
    "unverified",
    "title",
    { ...PLAIN, "src-tauri/src/main.rs": plain(MAIN).replace("file_name", "«$&»") },
    SYNTAX_ONLY,
  ));

test("what a function uses crosses into Rust", async () => {
  const { dependencies } = await project(PLAIN, SYNTAX_ONLY).impact({ symbol: "persist", direction: "dependencies" });
  expect(dependencies).toMatchObject([{ framework: "Tauri", uses: { path: "src-tauri/src/main.rs", line: 2 } }]);
});
