// Which routes a request reaches. It is confirmed for a route only when its path and its method both fit, and no other
// route would take it. Any route that it might reach is named with the reason for the doubt.
import { roleOf } from "@neurospec/core-index/syntax";
import { keyOf } from "../project/source-file.js";
import { type Address, addressOf } from "./addresses.js";
import { type Fit, fitOf, HOLE, MOUNT_POINT, pathOf, segmentsOf, shapeOf, specificityOf } from "./patterns.js";
import { nearest } from "./project.js";
import { ANY, has, labelOf, type Request, type Route } from "./route.js";
import type { RouteTable } from "./table.js";
import type { Pieces } from "./values.js";

export interface Link {
  request: Request;
  route: Route;
  doubt?: { reason: string; likely: boolean };
}

type Verdict = Omit<Link, "request">;

interface Trial {
  table: RouteTable;
  request: Request;
  stripped: string[];
}

const doubted = (route: Route, reason: string, likely = true): Verdict => ({ route, doubt: { reason, likely } });

export function fitOfMethod(methods: string[], method: string): Fit {
  if (method === ANY || methods.includes(method) || (method === "GET" && methods.includes("HEAD"))) return 2;
  return methods.includes(ANY) ? 1 : 0;
}

export function fitOfPath({ segments, framework }: Pick<Route, "segments" | "framework">, parts: string[]): Fit {
  const last = parts.at(-1) ?? "";
  const bare =
    framework.hasFormats && /.\.[\w\uE000]+$/.test(last) ? parts.with(-1, last.replace(/\.[^.]+$/, "")) : parts;
  const fit = fitOf(segments, bare, framework.ignoresCase);
  return bare === parts || fit === 2 ? fit : (Math.max(fit, fitOf(segments, parts)) as Fit);
}

/** Those that no route for the same method beats. */
export function mostSpecific(routes: Route[], isSure: (route: Route) => boolean): Route[] {
  const beats = (a: Route, b: Route) =>
    (isSure(a) || a.method === b.method) && specificityOf(a.segments) > specificityOf(b.segments);
  return routes.filter((route) => !routes.some((other) => beats(other, route)));
}

/** `stripped` are the first segments that a development server's proxy takes away. */
export function linksOf(table: RouteTable, request: Request, stripped: string[]): Link[] {
  const verdicts = request.urls.flatMap((url) => verdictsFor({ table, request, stripped }, url));
  const rank = ({ doubt }: Verdict) => (doubt ? (doubt.likely ? 1 : 2) : 0);
  const best = new Map(verdicts.toSorted((a, b) => rank(b) - rank(a)).map((each) => [each.route, each]));
  return Array.from(best.values(), (each) => ({ ...each, request }));
}

function verdictsFor(trial: Trial, url: Pieces): Verdict[] {
  const { table, request } = trial;
  const at = url.findIndex((piece) => table.namedBy(piece).length > 0);
  const [link, ...after] = at < 0 ? [] : url.slice(at);
  const named = link ? nearest(table.namedBy(link), request.path) : [];
  if (link && named[0] && after[0]?.kind === "text" && !/^[?#]|^$/.test(after[0].text)) {
    const text = named[0].segments.map((each) => `/${each.kind === "word" ? each.text : "1"}`).join("");
    return verdictsFor(trial, [{ ...link, kind: "text", text: `${text}/` }, ...after]);
  }
  if (link) return byName(trial, named);
  const address = addressOf(url);
  if (!address || (request.kind !== "request" && (address.isRelative || address.parts.length === 0))) return [];
  return byPath(trial, address).map((verdict) => withCircumstances(request, address, verdict));
}

function withMethod({ methods }: Request, route: Route): Verdict[] {
  const fit = fitOfMethod(methods, route.method);
  return fit === 2 ? [{ route }] : fit === 1 ? [doubted(route, "its method is not known")] : [];
}

/** A name gives a path, which other routes may serve for other methods. Without a method, one handler is evidence enough. */
function byName({ table, request }: Trial, named: Route[]): Verdict[] {
  const sharesPath = (route: Route) =>
    named.some((each) => each.framework === route.framework && shapeOf(each.segments) === shapeOf(route.segments));
  const others = table.routes.filter(
    (route) => sharesPath(route) && !named.some(({ method }) => method === ANY || method === route.method),
  );
  const isOpen = request.methods.includes(ANY);
  const meant = isOpen && !named[0]?.framework.links?.namePaths ? named : [...named, ...others];
  const hasOneHandler = new Set(meant.map((route) => keyOf(route.handler ?? route))).size === 1;
  return meant.flatMap((route) => (isOpen && hasOneHandler ? { route } : withMethod(request, route)));
}

function byPath(trial: Trial, address: Address): Verdict[] {
  const { table, request } = trial;
  const { parts, base, baseName, hasOnlyIds } = address;
  const takes = (route: Route) => fitOfMethod(request.methods, route.method);
  // The value in `/files${name}` may start with a slash.
  const split = parts.flatMap((part) => (/\w\uE000$/.test(part) ? [part.slice(0, -1), HOLE] : part));
  const fitFor = (route: Route) =>
    fitOfPath(route, parts) || (split.length > parts.length && fitOfPath(route, split) ? 1 : 0);
  const fits = table.routes.map((route) => (takes(route) > 0 ? fitFor(route) : 0));
  const [sure = [], possible = []] = [2, 1].map((fit) => table.routes.filter((_, index) => fits[index] === fit));
  const winners = mostSpecific(sure, (route) => takes(route) === 2);
  const isTaken = winners.some((route) => !has(route, "rest"));
  const perhaps = possible.flatMap((route) => {
    if (has(route, "gap")) return doubted(route, "a part of the route's path is not known", !isTaken);
    if (hasOnlyIds && isTaken) return [];
    return doubted(route, "a value in its URL may or may not lead here", !isTaken && !hasOnlyIds);
  });
  const longer = request.kind === "request" ? withLongerPath(trial, address, isTaken) : [];
  const shorter = request.kind === "request" && !isTaken ? withShorterPath(trial, address) : [];
  const mayBeLonger = longer.some(({ doubt }) => base === "vague" || doubt?.likely);
  const taken = winners.flatMap((route): Verdict[] => {
    const contest = contestOf(route, sure, winners, request);
    if (contest.length > 0) return contest;
    if (mayBeLonger) return [doubted(route, `${baseName} may add to its path`)];
    // What takes every path is there for the requests that no other route wants.
    return has(route, "rest") && [...longer, ...shorter].some(({ doubt }) => !doubt) ? [] : withMethod(request, route);
  });
  return [...taken, ...perhaps, ...longer, ...shorter];
}

/** The doubts that an earlier route of the same file raises, or an equal one of another server. */
function contestOf(route: Route, sure: Route[], winners: Route[], request: Request): Verdict[] {
  const isRival = (other: Route) =>
    other.method === route.method && keyOf(other.handler ?? other) !== keyOf(route.handler ?? route);
  // One that takes every path ahead of other routes is mostly middleware.
  const earlier = route.framework.isOrdered ? sure.slice(0, sure.indexOf(route)) : [];
  const shadow = earlier.find((other) => isRival(other) && other.path === route.path && !has(other, "rest"));
  if (shadow)
    return [
      doubted(route, `${labelOf(shadow)} comes first, and may take it`),
      doubted(shadow, `${labelOf(route)} may take it`),
    ];
  const rivals = winners.filter((other) => isRival(other) && other.path !== route.path);
  const closest = nearest([route, ...rivals], request.path);
  const isAlone = closest.length === 1 && closest[0] === route;
  return isAlone ? [] : [doubted(route, `${rivals[0]?.path} has such a route too`, closest.includes(route))];
}

/** The routes that it reaches if a base URL adds the start of their path. */
function withLongerPath({ table, request }: Trial, { parts, base, baseName }: Address, isTaken: boolean): Verdict[] {
  const isOpen = base !== "none" && base !== "remote";
  const found = (isTaken && !isOpen ? [] : table.routes).flatMap((route) => {
    const { segments, framework } = route;
    const isOfSetting = (count: number) => count === segmentsOf(route.base ?? "").length;
    const isUsual = (count: number) =>
      segments.slice(0, count).every(({ text }) => MOUNT_POINT.test(text)) || (!!route.base && isOfSetting(count));
    const count = segments.findIndex(
      (_, index) =>
        index > 0 &&
        segments.slice(base === "other" ? index : 0, index + 1).every(({ kind }) => kind === "word") &&
        (isOpen || isUsual(index)) &&
        fitOfPath({ segments: segments.slice(index), framework }, parts) === 2,
    );
    if (count < 0 || route.isPage || fitOfMethod(request.methods, route.method) === 0) return [];
    return { route, start: pathOf(segments.slice(0, count)), isUsual: isUsual(count), isOfSetting: isOfSetting(count) };
  });
  const usual = new Set(found.filter(({ isUsual }) => isUsual).map(({ start }) => start));
  const mayHoldPath = base === "own" && /base|api/i.test(baseName);
  return found.flatMap(({ route, start, isUsual, isOfSetting }) => {
    const alike = found.filter((each) => each.start === start).map((each) => each.route);
    if (!mostSpecific(alike, () => false).includes(route)) return [];
    // A test calls the application without its prefix. A base URL must hold the only start that makes its requests work.
    const isShown = (isOfSetting && roleOf(request.path) === "test") || (mayHoldPath && isUsual && usual.size === 1);
    if (isShown && !isTaken) return withMethod(request, route);
    return [doubted(route, `it fits if a base URL adds ${start}`, isUsual && (!isTaken || mayHoldPath))];
  });
}

/** The routes that it reaches if a proxy takes away the start of its path. */
function withShorterPath({ table, request, stripped }: Trial, { parts }: Address): Verdict[] {
  for (let count = 1; count < parts.length && !parts[count]?.includes(HOLE); count++) {
    const start = parts.slice(0, count).join("/");
    if (!stripped.includes(start) && !MOUNT_POINT.test(parts[count - 1] ?? "")) break;
    const fitting = table.routes.filter(
      (route) =>
        route.segments[0]?.kind === "word" &&
        !route.isPage &&
        fitOfMethod(request.methods, route.method) > 0 &&
        fitOfPath(route, parts.slice(count)) === 2,
    );
    const judge = (route: Route) =>
      stripped.includes(start) ? withMethod(request, route) : doubted(route, `it fits if a proxy takes away /${start}`);
    if (fitting.length > 0) return mostSpecific(fitting, () => false).flatMap(judge);
  }
  return [];
}

function withCircumstances({ kind, doubt }: Request, { base, baseName, parts }: Address, verdict: Verdict): Verdict {
  const { route } = verdict;
  const likely = verdict.doubt?.likely ?? true;
  if (base === "remote") return doubted(route, `it goes to ${baseName}`, false);
  if (kind === "mention") return doubted(route, "a URL whose use is not seen", likely && base !== "other");
  if (kind === "navigation" && !route.isPage && !MOUNT_POINT.test(parts[0] ?? ""))
    return doubted(route, "a link, which the client's own router may take", false);
  if (base === "other") return doubted(route, `what ${baseName || "its start"} holds is not known`, likely);
  return doubt ? doubted(route, doubt, likely) : verdict;
}
