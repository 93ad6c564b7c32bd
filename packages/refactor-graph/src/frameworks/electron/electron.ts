// The processes of an Electron application meet at a channel, which is a string. A handler in the main process declares
// it, and each message from a renderer uses it.
import { javascript } from "../../languages/javascript/javascript.js";
import type { Builder } from "../../languages/model/builder.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import type { Framework } from "../framework.js";
import { contentOf, declareQuoted, looseStrings, nameFinder } from "../reading.js";

const CHANNEL = "Electron channel";
const LISTENS = /\bipcMain\.(?:handle|handleOnce|on|once)$/;
const USES = /\bipcRenderer\.(?:invoke|send|sendSync|postMessage)$|\bipcMain\.(?:remove\w+|off)$/;

function read(nodes: readonly Node[], builder: Builder): void {
  const nameAt = nameFinder(builder);
  for (const call of nodes.filter(({ type }) => type === "call_expression")) {
    const [first, second] = call.get("arguments")?.items ?? [];
    const [channel, callee] = [contentOf(first), call.get("function")?.text.slice(-60) ?? ""];
    if (!channel) continue;
    if (USES.test(callee)) builder.bare(channel, { onlyFor: CHANNEL, use: "call", isQuoted: true });
    if (!LISTENS.test(callee)) continue;
    // As an alias, the channel leads from a handler to its senders. Under the handler's own name it would be renamed with it.
    const handler = second?.type === "identifier" && second.text !== channel.text ? nameAt(second) : undefined;
    declareQuoted(builder, channel, CHANNEL, handler);
  }
}

export const electron: Framework = {
  name: "Electron",
  language: javascript,
  signs: ["ipcMain"],
  appliesTo: (_path, text) => /\bipc(?:Main|Renderer)\./.test(text),
  read,
  async hazards({ name, role }, project) {
    const strings = {
      files: /\.(?:[cm]?[jt]sx?|vue|svelte|html)$/,
      before: /["'`]$/,
      reason: "a string that may be this channel",
    };
    return role === CHANNEL ? looseStrings(project, name, strings) : [];
  },
};
