import { expect, test } from "vitest";
import { checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

const main = (channel: string) =>
  `import { ipcMain } from "electron";\nfunction store() {}\nipcMain.handle("${channel}", store);`;
const preload = (channel: string) =>
  `import { ipcRenderer } from "electron";\nexport const save = () => ipcRenderer.invoke("${channel}");`;

test("a channel is renamed in both processes, and a function of its name is not", () =>
  checkRename("note:keep", { "main.js": main("«save»"), "preload.js": preload("«save»") }, SYNTAX_ONLY));

test("the senders of a channel depend on its handler", async () => {
  const refactorer = project({ "main.js": main("note:save"), "preload.js": preload("note:save") }, SYNTAX_ONLY);
  expect((await refactorer.impact({ symbol: "store" })).dependants).toMatchObject([
    { path: "main.js", line: 3 },
    { path: "preload.js", line: 2, framework: "Electron" },
  ]);
});

test("a channel may be a member of an enum, which is renamed by itself", async () => {
  const using = (code: string) => `import { Ipc } from "./ipc";\n${code.replace(/"(.*?)"(?=[,)])/, "$1")}`;
  const files = {
    "ipc.ts": 'export enum Ipc { «Save» = "save" }',
    "main.ts": using(main("Ipc.«Save»")),
    "preload.ts": using(preload("Ipc.«Save»")),
  };
  await checkRename("Keep", files, SYNTAX_ONLY);
  const plain = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replace(/[«»]/g, "")]));
  const { dependants } = await project(plain, SYNTAX_ONLY).impact({ symbol: "store", depth: 1 });
  expect(dependants).toContainEqual(expect.objectContaining({ path: "preload.ts", framework: "Electron" }));
});

test("a message to a renderer uses its listener's channel", () =>
  checkRename(
    "stored",
    {
      "preload.js": 'ipcRenderer.on("«saved»", () => {});',
      "main.js": 'win?.webContents.send("«saved»");\nipcMain.on("a", (event) => event.reply("«saved»"));',
    },
    SYNTAX_ONLY,
  ));
