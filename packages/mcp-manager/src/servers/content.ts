import { isRecord } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import type { CallOptions } from "../registry/tool.js";
import type { Fleet } from "./fleet.js";
import type { Link } from "./link.js";

type Fields = Record<string, unknown>;
type Kind = "resources" | "prompts";
type List = Kind | "resourceTemplates";

const LISTS = {
  resources: { method: "resources/list", kind: "resources", key: "uri" },
  resourceTemplates: { method: "resources/templates/list", kind: "resources", key: "uriTemplate" },
  prompts: { method: "prompts/list", kind: "prompts", key: "name" },
} as const;
/** One slow server must not hold up the lists of the others for long. */
const LIST_MS = 10_000;
const MAX_ITEMS = 5000;

/**
 * The resources and prompts of the connected servers, read afresh each time. A resource keeps its URI, so that a link
 * in a tool's result can be read. A prompt is named `mcp__<server>__<prompt>`.
 */
export interface ServerContent {
  list(list: "resources" | "resourceTemplates" | "prompts"): Promise<Record<string, unknown>[]>;
  /** Passes on an MCP request to the server that has what it names, and gives the result unchanged. */
  request(
    method: "resources/read" | "prompts/get" | "completion/complete",
    params: Record<string, unknown>,
    options?: CallOptions,
  ): Promise<Record<string, unknown>>;
  /** Calls `listener` when a list may have changed, and returns the function that stops that. */
  onChange(listener: (list: "resources" | "prompts") => void): () => void;
}

export function contentOf(fleet: Fleet, log: (message: string) => void): ServerContent {
  const having = (kind: Kind) => fleet.links().filter((link) => link.offers(kind));
  const itemsOf = (link: Link, list: List) =>
    readList(link, list).catch((error): Fields[] => {
      log(`MCP server ${link.entry.name}: ${messageOf(error)}`);
      return [];
    });

  async function ownerOf(uri: string): Promise<Link> {
    const links = having("resources");
    const linking = links.length === 1 ? links[0] : links.find((link) => link.linked.has(uri));
    if (linking) return linking;
    for (const list of ["resources", "resourceTemplates"] as const) {
      const lists = await Promise.all(links.map((link) => itemsOf(link, list)));
      const owner = links.find((_link, index) => lists[index]?.some((item) => covers(item, uri)));
      if (owner) return owner;
    }
    throw new NeuroSpecError("unknown_resource", `No connected MCP server has the resource ${clip(uri, 200)}.`);
  }

  function promptOf(fullName: unknown): { link: Link; name: string } {
    const [, server, name = ""] = /^mcp__([a-z0-9-]+)__(.+)$/s.exec(String(fullName)) ?? [];
    const link = having("prompts").find(({ entry }) => entry.name === server);
    if (link) return { link, name };
    throw new NeuroSpecError(
      "unknown_prompt",
      `No connected MCP server has the prompt ${clip(String(fullName), 200)}.`,
    );
  }

  return {
    async list(list) {
      const named = async (link: Link) => {
        const items = await itemsOf(link, list);
        return list === "prompts"
          ? items.map((item) => ({ ...item, name: `mcp__${link.entry.name}__${item.name}` }))
          : items;
      };
      return (await Promise.all(having(LISTS[list].kind).map(named))).flat();
    },
    async request(method, params, options = {}) {
      if (method === "resources/read") return (await ownerOf(String(params.uri))).request(method, params, options);
      if (method === "prompts/get") {
        const { link, name } = promptOf(params.name);
        return link.request(method, { ...params, name }, options);
      }
      const ref = isRecord(params.ref) ? params.ref : {};
      const { link, ...renamed } =
        ref.type === "ref/prompt" ? promptOf(ref.name) : { link: await ownerOf(String(ref.uri)) };
      if (!link.offers("completions")) return { completion: { values: [] } };
      return link.request(method, { ...params, ref: { ...ref, ...renamed } }, options);
    },
    onChange(listener) {
      const stampOf = (kind: Kind) =>
        having(kind)
          .map((link) => [link.entry.name, link.attemptedAt, link.changes[kind]])
          .join();
      const seen = { resources: stampOf("resources"), prompts: stampOf("prompts") };
      return fleet.onChange(() => {
        for (const kind of ["resources", "prompts"] as const) {
          const before = seen[kind];
          seen[kind] = stampOf(kind);
          if (seen[kind] !== before) listener(kind);
        }
      });
    },
  };
}

async function readList(link: Link, list: List): Promise<Fields[]> {
  const { method, key } = LISTS[list];
  const signal = AbortSignal.timeout(LIST_MS);
  const items: Fields[] = [];
  const cursors = new Set<unknown>();
  for (let cursor: unknown; !cursors.has(cursor) && items.length < MAX_ITEMS; ) {
    cursors.add(cursor);
    const { [list]: page, nextCursor } = await link.request(method, { cursor }, { signal });
    const listed = Array.isArray(page) ? page.slice(0, MAX_ITEMS).filter(isRecord) : [];
    // A client would refuse every server's list for one item that lacks these.
    items.push(...listed.filter((item) => typeof item[key] === "string" && typeof item.name === "string"));
    cursor = nextCursor || undefined;
  }
  return items.slice(0, MAX_ITEMS);
}

/** A template covers the URIs that begin as it does, which is enough to tell servers apart. */
function covers({ uri, uriTemplate }: Fields, wanted: string): boolean {
  if (typeof uriTemplate !== "string") return uri === wanted;
  const [start] = uriTemplate.split("{");
  return start ? wanted.startsWith(start) : wanted === uriTemplate;
}
