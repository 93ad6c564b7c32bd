// Eloquent offers `scopeVisible` as the method `visible`, and `getFullNameAttribute` as the property `full_name`.
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, isMember } from "../../languages/model/model.js";
import { php } from "../../languages/php/php.js";
import type { Framework } from "../framework.js";
import { decapitalised, derive, looseStrings } from "../reading.js";

const SCOPE = /^scope(\p{Lu}\w*)$/u;
const ACCESSOR = /^[gs]et(\p{Lu}\w*)Attribute$/u;

function offeredAs(method: string): string | undefined {
  const [scope, attribute] = [SCOPE.exec(method)?.[1], ACCESSOR.exec(method)?.[1]];
  return scope ? decapitalised(scope) : attribute?.replace(/(?<=.)\p{Lu}/gu, "_$&").toLowerCase();
}

function isOffered(method: Declaration): boolean {
  return method.kind === "function" && isMember(method) && offeredAs(method.name) !== undefined;
}

function declareOffered({ model }: Builder): void {
  for (const method of model.declarations.filter(isOffered)) {
    const name = offeredAs(method.name) ?? "";
    method.role = "scope or accessor of a model";
    if (SCOPE.test(method.name)) derive(method.scope, method, { kind: "function", name, space: "method" });
    else {
      derive(method.scope, method, { kind: "variable", name, space: "property", type: method.type });
      method.exposure = `${name} may also be a column, and a key of the model's JSON.`;
    }
  }
}

export const laravel: Framework = {
  name: "Laravel",
  language: php,
  signs: ["Eloquent"],
  appliesTo: (_path, text) => /function (?:scope\w|[gs]et\w+Attribute\b)/.test(text),
  read: (_nodes, builder) => declareOffered(builder),
  spellings: (declaration) => (isOffered(declaration) ? [offeredAs] : []),
  async hazards(declaration, project) {
    const name = isOffered(declaration) ? offeredAs(declaration.name) : undefined;
    const reason = "a string that Eloquent may take for it";
    return name ? looseStrings(project, name, { files: /\.php$/, before: /["']$/, reason }) : [];
  },
};
