// The ways in which Python reaches a name that its code does not spell.
import type { Snapshot } from "../../project/snapshot.js";
import type { Hazard, Sighting } from "../language.js";
import { builtNameLookups, dispatchesOnType } from "../model/built-names.js";
import { closestScope, type Declaration, has, isLocal, isMember } from "../model/model.js";

/** Python rewrites such a name inside a class. */
export const MANGLED: RegExp = /^__(?!.*__$)/;

const BY_CLASS_NAME = /["'](\w{2,})(?:\{|%s|["']\s*\+)[^\n]{0,60}\.__name__/g;

export async function hazards(target: Declaration, _uses: Sighting[], snapshot: Snapshot): Promise<Hazard[]> {
  if (isLocal(target))
    return [
      ...localsExposed(target, snapshot),
      ...(has(target, "parameter") ? await forwardingCalls(target, snapshot) : []),
    ];
  const lookup = (start: string) =>
    new RegExp(`\\b(?:get|has)attr\\([^,]+,\\s*f?["']${start}(?:\\{|%s|["']\\s*\\+)`, "g");
  return [
    ...(await builtNameLookups(target.name, snapshot, /\.py$/, lookup)),
    ...(target.kind === "type" ? await dispatchesOnType(target.name, snapshot, "__name__", BY_CLASS_NAME) : []),
    ...(await mangledNames(target, snapshot)),
  ];
}

/** `render(template, **locals())` hands on every variable under its name. */
function localsExposed({ scope }: Declaration, snapshot: Snapshot): Hazard[] {
  const { path, start, end } = closestScope(scope, "function");
  const found = matchesIn(snapshot, [path], /\b(?:locals|vars)\(\)/g, "hands on the variables under their names");
  return found.filter(({ offset }) => start <= offset && offset < end);
}

/** The calls of a parameter's function that spread a dictionary, whose keys may name it. */
async function forwardingCalls({ name, scope: { owner } }: Declaration, snapshot: Snapshot): Promise<Hazard[]> {
  if (owner?.name === "__init_subclass__") {
    const keyword = new RegExp(`(?<=^\\s*class \\w+\\([^)]{0,300})\\b${name}\\s*=`, "gm");
    return matchesIn(snapshot, await snapshot.filesWith(name), keyword, "a class may pass this to its base");
  }
  const called = (has(owner, "constructor") ? owner?.scope.owner : owner)?.name;
  const paths = called ? await snapshot.filesWith(called) : [];
  const rest = "(?:[^()]|\\([^()]*\\)){0,500}?";
  const call = new RegExp(`(?<!\\w|def |class )${called}\\(${rest}(?<=[(,]\\s*)\\*\\*`, "g");
  const deferred = new RegExp(`\\b${called}\\b${rest}\\bkwargs\\s*=\\s*\\{[^}]*["']${name}["']`, "g");
  return [
    ...matchesIn(snapshot, paths, call, "spreads a dictionary, which may hold this argument"),
    ...matchesIn(snapshot, paths, deferred, "passes this argument in a dictionary"),
  ];
}

/** Outside its class, `Cart.__total` is `_Cart__total`, which holds the names of both. */
async function mangledNames(target: Declaration, snapshot: Snapshot): Promise<Hazard[]> {
  const type =
    target.kind === "type" ? target : isMember(target) ? closestScope(target.scope, "type").owner : undefined;
  if (!type?.body || (type !== target && !MANGLED.test(target.name))) return [];
  const body = snapshot.text(type.scope.path).slice(type.body.start, type.body.end);
  const members = type === target ? new Set(body.match(/\b__\w*[^\W_]\b/g)) : [target.name];
  const found = await snapshot.map([...members], async (member) => {
    const word = `_${type.name.replace(/^_+/, "")}${member}`;
    return matchesIn(snapshot, await snapshot.filesWith(word), new RegExp(`\\b${word}\\b`, "g"), "a mangled name");
  });
  return found.flat();
}

function matchesIn(snapshot: Snapshot, paths: string[], pattern: RegExp, reason: string): Hazard[] {
  return paths
    .filter((path) => path.endsWith(".py"))
    .flatMap((path) =>
      Array.from(
        snapshot.text(path).matchAll(pattern),
        ({ index }): Hazard => ({ path, offset: index, reason, risk: "high" }),
      ),
    );
}
