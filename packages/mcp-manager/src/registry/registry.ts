import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import { qualifiedName } from "./names.js";
import { repairSchema } from "./schema-repair.js";
import type { CallTool, RegisteredTool, ToolDefinition } from "./tool.js";

/** A tool under its own name, before it is registered. */
export type SourceTool = Omit<RegisteredTool, "server" | "originalName"> & { call: CallTool };

export interface Route {
  tool: RegisteredTool;
  /** The form that a model gets, unless the tool is withheld. */
  offer?: ToolDefinition;
  call: CallTool;
}

/** The tools of one server. Under a limit, those of `eager` groups are offered before the others. */
export type RouteGroup = { routes: Route[]; eager: boolean };

export function routeFor(server: string, source: SourceTool, maxNameLength: number): Route {
  const { call, outputSchema, withheld, ...definition } = source;
  const name = qualifiedName(server, source.name, maxNameLength);
  const tool = { ...definition, name, server, originalName: source.name, outputSchema, withheld };
  if (withheld) return { tool, call };
  try {
    // The output schema stays behind: a client that has it refuses any result that departs from it.
    return { tool, call, offer: { ...definition, name, inputSchema: repairSchema(definition.inputSchema) } };
  } catch (error) {
    return { tool: { ...tool, withheld: `its input schema ${messageOf(error)}` }, call };
  }
}

/** The table from names to tools, of servers and of the host. */
export class Registry {
  readonly #hosted = new Map<string, Route>();
  readonly #listeners = new Set<() => void>();
  #groups: RouteGroup[] = [];
  #table = new Map<string, Route>();
  #published = "[]";

  setServers(groups: RouteGroup[]): void {
    this.#groups = groups;
    this.#rebuild();
  }

  addHosted(route: Route): () => void {
    const { name } = route.tool;
    if (this.#hosted.has(name)) {
      throw new NeuroSpecError("duplicate_tool", `The host has already registered ${name}.`, {
        hint: "Unregister it first, with the function that register returned.",
      });
    }
    this.#hosted.set(name, route);
    this.#rebuild();
    return () => {
      if (this.#hosted.get(name) === route && this.#hosted.delete(name)) this.#rebuild();
    };
  }

  find(name: string): Route | undefined {
    return this.#table.get(name);
  }

  tools(): RegisteredTool[] {
    return [...this.#table.values()].map(({ tool }) => tool);
  }

  /** The host's tools come first. Servers then take turns, so that a large one cannot crowd out a small one. */
  offered(limit: number, wanted: (name: string) => boolean): ToolDefinition[] {
    const offers = (routes: Route[]) =>
      routes.filter((route) => route.offer && this.find(route.tool.name) === route && wanted(route.tool.name));
    const inTurns = (eager: boolean) =>
      this.#groups
        .filter((group) => group.eager === eager)
        .flatMap(({ routes }) => offers(routes).map((route, turn) => ({ route, turn })))
        .sort((a, b) => a.turn - b.turn)
        .map(({ route }) => route);
    const chosen = new Set(
      [...offers([...this.#hosted.values()]), ...inTurns(true), ...inTurns(false)].slice(0, limit),
    );
    return [...this.#table.values()].flatMap((route) => (chosen.has(route) && route.offer) || []);
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #rebuild(): void {
    const served = this.#groups.flatMap(({ routes }) => routes.map((route) => [route.tool.name, route] as const));
    this.#table = new Map([...served, ...this.#hosted]);
    // A reconnection that brings the same tools is no news, and a new list costs a client its prompt cache.
    const current = JSON.stringify(this.tools());
    if (current === this.#published) return;
    this.#published = current;
    for (const listener of this.#listeners) queueMicrotask(listener);
  }
}
