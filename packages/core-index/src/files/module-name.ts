import { fromAllLanguages } from "../languages/languages.js";
import { fileNameOf, folderOf } from "./names.js";

const FOLDER_MODULES = new Set(fromAllLanguages(({ layout }) => layout?.folderModules));

/** What a file is called as a module: its name without the extension, or its folder's where that says nothing. */
export function moduleNameOf(path: string): string {
  const name = fileNameOf(path).replace(/(?<=.)(?:\.d)?\.[^.]+$/, "");
  if (!FOLDER_MODULES.has(name)) return name;
  return fileNameOf(folderOf(path).replace(/(?:^|\/)src$/, "")) || name;
}
