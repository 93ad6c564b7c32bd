// A rename must not change or break a URL. Where a framework makes a path from a name, or finds a handler by one, the
// declaration is in doubt. Where a route is named after its handler, the links to it are renamed too.
import { has } from "../../languages/model/model.js";
import { keyOf } from "../../project/source-file.js";
import type { Occurrence } from "../../references/occurrence.js";
import type { References } from "../../references/references.js";
import { routesNear, routingOf } from "../../references/routes.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { placeOf } from "../../resolvers/resolver.js";
import { nearest } from "../../routes/project.js";
import { labelOf, type Route } from "../../routes/route.js";

/** How far before a name the call that asks for its route may start. */
const LINK_LENGTH = 200;

export async function withRoutes(analysis: Analysis, references: References): Promise<References> {
  const { target, occurrences } = references;
  const uses = occurrences.filter(({ verdict }) => verdict === "use");
  const routes = await routesNear(
    analysis,
    uses.map(({ path }) => path),
  );
  const isServedAt = (key: string) => (route: Route) => route.handler && keyOf(route.handler) === key;
  const owner = has(target.declaration, "parameter") ? target.declaration.scope.owner : undefined;
  const binding = routes.find(
    (route) =>
      owner &&
      route.framework.bindsByName &&
      isServedAt(keyOf(placeOf(owner)))(route) &&
      route.segments.some(({ text }) => text.match(/(?<=[:*])\w+/g)?.includes(target.name)),
  );
  const named = routes.filter((route) => route.isNamedAfterHandler && isServedAt(keyOf(target))(route));

  const judged = await analysis.snapshot.map(occurrences, async (each): Promise<Occurrence> => {
    if (each.verdict !== "use") return named.length > 0 ? asLink(analysis, each, target.name, named) : each;
    const tied = routes.find(({ ties }) => ties?.some((place) => keyOf(place) === keyOf(each)));
    const reason = tied
      ? `${tied.framework.name} serves ${labelOf(tied)} by this name`
      : binding &&
        keyOf(each) === keyOf(target) &&
        `${binding.framework.name} fills it by its name from ${labelOf(binding)}`;
    return reason ? { ...each, doubt: { reason, risk: "high" } } : each;
  });
  return { ...references, occurrences: judged };
}

/** A string that is the name of one of these routes is a use in a link, and may be one elsewhere. */
async function asLink(analysis: Analysis, occurrence: Occurrence, word: string, routes: Route[]): Promise<Occurrence> {
  const { path, offset } = occurrence;
  const text = analysis.snapshot.text(path);
  const before = text.slice(Math.max(0, offset - LINK_LENGTH), offset + word.length + 1);
  const name = /["']([\w.]+)["']$/.exec(before)?.[1];
  const { framework } = routes[0] as Route;
  const meant = nearest((await routingOf(analysis)).table.named(name, framework), path);
  const links = framework.links ? [...before.matchAll(framework.links.written)] : [];
  const isLink = links.some(({ index, 0: whole }) => index + whole.length === before.length);
  const own = meant.filter((route) => routes.includes(route)).length;
  if (isLink && meant.length > 0 && (own === 0 || own === meant.length))
    return { ...occurrence, verdict: own > 0 ? "use" : "other", doubt: undefined };
  if (own === 0) return occurrence;
  if (!isLink && name === word && !/endpoint|view/i.test(before.slice(before.lastIndexOf("\n") + 1))) return occurrence;
  return { ...occurrence, verdict: "unverified", doubt: { reason: `it may name the route of ${word}`, risk: "high" } };
}
