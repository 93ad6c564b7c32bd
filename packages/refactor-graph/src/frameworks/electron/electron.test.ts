import { expect, test } from "vitest";
import { checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

const main = (channel: string) =>
  `import { ipcMain } from "electron";\nfunction store() {}\nipcMain.handle("${channel}", store);`;
const preload = (channel: string) =>
  `import { ipcRenderer } from "electron";\nexport const save = () => ipcRenderer.invoke("${channel}");`;

test("a channel is renamed in both processes, and a function of its name is not", () =>
  checkRename("keep", { "main.js": main("«save»"), "preload.js": preload("«save»") }, SYNTAX_ONLY));

test("the senders of a channel depend on its handler", async () => {
  const refactorer = project({ "main.js": main("note:save"), "preload.js": preload("note:save") }, SYNTAX_ONLY);
  expect((await refactorer.impact({ symbol: "store" })).dependants).toMatchObject([
    { path: "main.js", line: 3 },
    { path: "preload.js", line: 2, framework: "Electron" },
  ]);
});
