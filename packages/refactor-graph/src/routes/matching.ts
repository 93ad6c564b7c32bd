// Which routes a request reaches. It is confirmed for a route only when its path and its method both fit, and no other
// route would take it. Any route that it might reach is named with the reason for the doubt.
import { roleOf } from "@neurospec/core-index/syntax";
import { keyOf } from "../project/source-file.js";
import { type Address, addressOf } from "./addresses.js";
import { type Fit, fitOf, HOLE, segmentsOf, specificityOf } from "./patterns.js";
import { nearest } from "./project.js";
import { ANY, labelOf, type Request, type Route } from "./route.js";
import type { RouteTable } from "./table.js";
import type { Pieces } from "./values.js";

/** The segments that a proxy or a base URL commonly adds or takes away. */
const MOUNT_POINT = /^(?:[\w-]*api|v\d+|rest|backend)$/i;

export interface Link {
  request: Request;
  route: Route;
  doubt?: { reason: string; likely: boolean };
}

type Verdict = Omit<Link, "request">;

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

export function linksOf(table: RouteTable, request: Request): Link[] {
  const verdicts = request.urls.flatMap((url) => verdictsFor(table, request, url));
  const rank = ({ doubt }: Verdict) => (doubt ? (doubt.likely ? 1 : 2) : 0);
  const best = new Map(verdicts.toSorted((a, b) => rank(b) - rank(a)).map((each) => [each.route, each]));
  return Array.from(best.values(), (each) => ({ ...each, request }));
}

function verdictsFor(table: RouteTable, request: Request, url: Pieces): Verdict[] {
  const at = url.findIndex((piece) => table.namedBy(piece).length > 0);
  const [link, ...after] = at < 0 ? [] : url.slice(at);
  const named = link ? nearest(table.namedBy(link), request.path) : [];
  if (link && named[0] && after[0]?.kind === "text" && !/^[?#]|^$/.test(after[0].text)) {
    const text = named[0].segments.map((each) => `/${each.kind === "word" ? each.text : "1"}`).join("");
    return verdictsFor(table, request, [{ ...link, kind: "text", text: `${text}/` }, ...after]);
  }
  if (link) {
    const handlers = new Set(named.map(({ handler }) => handler && keyOf(handler)));
    // A name is evidence enough, unless it leaves a choice of handlers.
    const methods =
      request.kind !== "request" && handlers.size === 1 ? named.map(({ method }) => method) : request.methods;
    return named.flatMap((route) => withMethod({ ...request, methods }, route));
  }
  const address = addressOf(url);
  if (!address || (request.kind !== "request" && (address.isRelative || address.parts.length === 0))) return [];
  return byPath(table, request, address).map((verdict) => withCircumstances(request, address, verdict));
}

function withMethod({ methods }: Request, route: Route): Verdict[] {
  const fit = fitOfMethod(methods, route.method);
  return fit === 2 ? [{ route }] : fit === 1 ? [doubted(route, "its method is not known")] : [];
}

function byPath(table: RouteTable, request: Request, address: Address): Verdict[] {
  const { parts, base, baseName, hasOnlyIds } = address;
  const takes = (route: Route) => fitOfMethod(request.methods, route.method);
  const fitting = table.routes.map((route) => ({ route, fit: fitOfPath(route, parts) })).filter(({ fit }) => fit > 0);
  const [sure = [], possible = []] = [2, 1].map((wanted) =>
    fitting.flatMap(({ route, fit }) => (fit === wanted && takes(route) > 0 ? route : [])),
  );
  const winners = mostSpecific(sure, (route) => takes(route) === 2);
  const isTaken = winners.some(({ segments }) => segments.every(({ kind }) => kind !== "rest"));
  const hasGap = (route: Route) => route.segments.some(({ kind }) => kind === "gap");
  const perhaps = possible.flatMap((route) => {
    if (hasGap(route)) return doubted(route, "a part of the route's path is not known", !isTaken);
    return hasOnlyIds && isTaken
      ? []
      : doubted(route, "a value in its URL may or may not lead here", !isTaken && !hasOnlyIds);
  });
  const isOpen = base !== "none" && base !== "remote";
  const shifted =
    request.kind === "request" && (!isTaken || isOpen) ? withOtherStart(table, request, address, isTaken) : [];
  const mayBeLonger = base === "vague" && shifted.length > 0;
  const taken = winners.flatMap((route): Verdict[] => {
    const overlaps = (other: Route) =>
      other !== route && (other.method === route.method || [other.method, route.method].includes(ANY));
    const isOther = (other: Route) =>
      overlaps(other) && keyOf(other.handler ?? other) !== keyOf(route.handler ?? route);
    const earlier = sure
      .slice(0, sure.indexOf(route))
      .filter((other) => isOther(other) && other.path === route.path && route.framework.isOrdered);
    // What takes every method or every path ahead of other routes is mostly middleware.
    const shadow = earlier.find(
      (other) => other.method === route.method && other.segments.every(({ kind }) => kind !== "rest"),
    );
    if (shadow) return [doubted(route, `${labelOf(shadow)} comes first, and may take it`)];
    const rivals = winners.filter(
      (other) => isOther(other) && other.path !== route.path && other.method === route.method,
    );
    const closest = nearest([route, ...rivals], request.path);
    if (closest.length > 1 || closest[0] !== route)
      return [doubted(route, `${rivals[0]?.path} has such a route too`, closest.includes(route))];
    return mayBeLonger ? [doubted(route, `${baseName} may add to its path`)] : withMethod(request, route);
  });
  const ahead = sure.filter(
    (route) =>
      !winners.includes(route) && taken.some(({ doubt }) => doubt?.reason.startsWith(`${labelOf(route)} comes`)),
  );
  return [...taken, ...ahead.map((route) => doubted(route, "a later route fits it better")), ...perhaps, ...shifted];
}

/** The routes that it reaches if a base URL adds the start of their path, or a proxy takes away the start of its own. */
function withOtherStart(table: RouteTable, request: Request, { parts, base }: Address, isTaken: boolean): Verdict[] {
  const isOpen = base !== "none" && base !== "remote";
  const verdicts = table.routes.flatMap((route): Verdict[] => {
    const { segments, framework } = route;
    if (fitOfMethod(request.methods, route.method) === 0 || route.isPage) return [];
    const set = segmentsOf(route.base ?? "").length;
    for (let count = 1; count < segments.length && segments[count - 1]?.kind === "word"; count++) {
      const isUsual = count === set || segments.slice(0, count).every(({ text }) => MOUNT_POINT.test(text));
      const tail = segments.slice(count);
      if (!(isUsual || isOpen) || tail[0]?.kind !== "word" || fitOfPath({ segments: tail, framework }, parts) < 2)
        continue;
      if (count === set && roleOf(request.path) === "test") return withMethod(request, route);
      const start = segments
        .slice(0, count)
        .map(({ text }) => `/${text}`)
        .join("");
      return [doubted(route, `it fits if a base URL adds ${start}`, isUsual && !isTaken)];
    }
    for (
      let count = 1;
      !isTaken && MOUNT_POINT.test(parts[count - 1] ?? "") && parts[count]?.includes(HOLE) === false;
      count++
    ) {
      if (segments[0]?.kind === "word" && fitOfPath(route, parts.slice(count)) === 2)
        return [doubted(route, `it fits if a proxy takes away /${parts.slice(0, count).join("/")}`)];
    }
    return [];
  });
  const rivalsOf = (own: Verdict) =>
    verdicts.filter(({ doubt }) => doubt?.reason === own.doubt?.reason).map(({ route }) => route);
  return verdicts.filter((each) => mostSpecific(rivalsOf(each), () => false).includes(each.route));
}

function withCircumstances({ kind, doubt }: Request, { base, baseName }: Address, verdict: Verdict): Verdict {
  const { route } = verdict;
  const likely = verdict.doubt?.likely ?? true;
  if (base === "remote") return doubted(route, `it goes to ${baseName}`, false);
  if (kind === "mention") return doubted(route, "a URL whose use is not seen", likely && base !== "other");
  if (kind === "navigation" && !route.isPage)
    return doubted(route, "a link, which the client's own router may take", false);
  if (base === "other") return doubted(route, `what ${baseName || "its start"} holds is not known`, likely);
  return doubt ? doubted(route, doubt, likely) : verdict;
}
