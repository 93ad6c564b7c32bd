// The front end of a Tauri application calls a Rust function by its name, and passes its arguments by theirs in camel
// case. This file reads the Rust side, and `invocations` the scripts.
import type { Hazard } from "../../languages/language.js";
import type { Builder } from "../../languages/model/builder.js";
import type { Declaration } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { attributesBefore } from "../../languages/rust/attributes.js";
import { rust } from "../../languages/rust/rust.js";
import type { Framework, Project } from "../framework.js";
import { camelised, derive, derivedType, looseStrings, nameFinder, placesOf, provide, SCRIPTS } from "../reading.js";
import { ARGUMENT, COMMAND, readInvocations, SIGNATURE, TAURI, WRITTEN_OUT } from "./invocations.js";

/** The types of the parameters that Tauri fills by itself. */
const INJECTED = /\b(?:State|AppHandle|Window|Webview|WebviewWindow|Request|CommandScope|GlobalScope)\b/;
const ARGUMENT_AS_WRITTEN = "argument of a Tauri command in snake case";

const keyOf = (parameter: string): string => camelised(parameter.replace(/^_+/, ""));

function readCommands(nodes: readonly Node[], builder: Builder): void {
  const nameAt = nameFinder(builder);
  for (const item of nodes.filter(({ type }) => type === "function_item")) {
    const attribute = attributesBefore(item).find(({ text }) => /^#\[(?:tauri::)?command\b/.test(text));
    const command = nameAt(item.get("name"))?.declaration;
    if (!attribute || !command) continue;
    const { name } = command;
    const { value, body } = derivedType(command);
    const renamed = /\brename\s*=\s*"([^"]*)"/.exec(attribute.text)?.[1];
    provide(builder, { start: command.offset, text: name }, SIGNATURE, value);
    if (renamed) command.calledBy = TAURI;
    else {
      command.role = COMMAND;
      command.exposure = `${name} is also the name of a Tauri command. Permissions spell it with hyphens.`;
      derive(body, command, { kind: "function", name, space: COMMAND });
    }
    for (const parameter of item.get("parameters")?.items ?? []) {
      const argument = nameAt(parameter.get("pattern"))?.declaration;
      if (!argument || INJECTED.test(parameter.get("type")?.text ?? "")) continue;
      const keepsCase = /\brename_all\s*=\s*"snake_case"/.test(attribute.text);
      argument.role = keepsCase ? ARGUMENT_AS_WRITTEN : ARGUMENT;
      derive(body, argument, {
        kind: "variable",
        name: keepsCase ? argument.name : keyOf(argument.name),
        space: ARGUMENT,
      });
    }
  }
}

/** The places that name a parameter's command, and do not show all that they pass. */
async function hiddenArguments({ scope, offset }: Declaration, project: Project): Promise<Hazard[]> {
  const { snapshot, model } = project;
  const reason = "invoke passes this argument by its name, and that is not written out here";
  if (scope.owner?.role !== COMMAND) return [{ path: scope.path, offset, reason, risk: "high" }];
  const { name } = scope.owner;
  const paths = (await snapshot.filesWith(name)).filter((path) => SCRIPTS.test(path) || path.endsWith(".html"));
  const places = placesOf(snapshot, paths, new RegExp(`(?<=["'\`|])${name}(?=["'\`])`, "g"), reason);
  const facts = await snapshot.map(
    places,
    async ({ path }) => (await model(path))?.facts[WRITTEN_OUT] as number[] | undefined,
  );
  return places.filter((place, index) => !facts[index]?.includes(place.offset));
}

export const tauri: Framework = {
  name: TAURI,
  language: rust,
  signs: ["tauri"],
  appliesTo: (_path, text) => text.includes("tauri") && text.includes("command"),
  read: readCommands,
  elsewhere: { files: SCRIPTS, appliesTo: () => true, read: readInvocations },
  spellings: ({ role }) => (role === ARGUMENT ? [keyOf] : []),
  async hazards(declaration, project) {
    const { name, role } = declaration;
    if (role === ARGUMENT || role === ARGUMENT_AS_WRITTEN) return hiddenArguments(declaration, project);
    const files = new RegExp(`${SCRIPTS.source}|\\.(?:html|toml)$|(?:^|/)build\\.rs$`);
    const reason = "a string that may reach invoke, or a list of commands";
    return role === COMMAND ? looseStrings(project, name, { files, before: /["'`|]$/, reason }) : [];
  },
};
