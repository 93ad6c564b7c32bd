// Laravel offers a model's methods under other names, and names them and a controller's in strings. `models` declares
// what a model offers, `queries` types and reads its queries, and `controllers` reads routes and Blade's variables.
import type { Hazard } from "../../languages/language.js";
import type { Declaration } from "../../languages/model/model.js";
import { php } from "../../languages/php/php.js";
import type { Framework, Project } from "../framework.js";
import { filesWithPart, looseStrings, placesOf, underscored } from "../reading.js";
import { LARAVEL, sourceOf } from "./calls.js";
import { ACTION, readControllers, readRoutes, readTemplate, readViews } from "./controllers.js";
import { offeredAs, RELATION, readModels } from "./models.js";
import { readQueries } from "./queries.js";

const PHP = /\.php$/;
const OF_RESOURCE = /^(?:index|create|store|show|edit|update|destroy)$/;

async function hazards(declaration: Declaration, project: Project): Promise<Hazard[]> {
  const { snapshot } = project;
  const { name, role, scope } = declaration;
  if (role === ACTION && OF_RESOURCE.test(name)) {
    const controller = scope.owner?.name ?? "";
    const route = new RegExp(`(?<=(?:[rR]esources?|[sS]ingletons?)\\([^;]{0,2000})\\b${controller}\\b`, "g");
    return placesOf(snapshot, await snapshot.filesWith(controller), route, `a resource route calls ${name} by name`);
  }
  if (role === RELATION) {
    const key = underscored(name);
    const derived = new RegExp(`\\b${key}_(?:count|exists|(?:sum|min|max|avg)_\\w+)\\b`, "g");
    const paths = await filesWithPart(snapshot, [`${key}_`], PHP);
    return placesOf(snapshot, paths, derived, "Eloquent makes this name from the relation's");
  }
  const offered = offeredAs(declaration);
  const reason = "a string that Eloquent may take for it";
  return offered ? looseStrings(project, offered, { files: PHP, before: /["']$/, reason }) : [];
}

export const laravel: Framework = {
  name: LARAVEL,
  language: php,
  signs: ["Illuminate", "Eloquent"],
  appliesTo: () => true,
  read(nodes, builder) {
    const source = sourceOf(nodes, builder);
    // `readViews` finds calls by their callees, and `readQueries` then says what they give.
    for (const reader of [readModels, readControllers, readRoutes, readViews, readTemplate, readQueries])
      reader(source);
  },
  spellings: (declaration) => (offeredAs(declaration) ? [(name) => offeredAs({ ...declaration, name })] : []),
  hazards,
};
