import { existsSync, readFileSync, statSync } from "node:fs";
import { decodeText } from "@neurospec/base/decode";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { StateFolders } from "@neurospec/base/state-folders";
import { layersOf, MAX_CONFIG_BYTES, POLL_MS } from "../config/layers.js";
import type { McpManager } from "../manager.js";
import { DEFAULT_PROGRAM, type ManagerOptions } from "../options.js";

/** One client's claim on a project's servers. */
export interface Lease {
  /** Absent until the project has a config, or something has asked for its manager. */
  manager(): McpManager | undefined;
  /** Resolves when the eager servers are connected, or their deadline has passed. */
  ready: Promise<void>;
  release(): void;
}

type Project = {
  holders: Set<(list?: "resources" | "prompts") => void>;
  manager?: McpManager;
  waitingForConfig?: NodeJS.Timeout;
};

/** One started manager for each project, for a host that serves several clients. */
export class ManagerPool {
  /** Applies to the managers that start from now on. */
  trust = false;
  readonly folders: StateFolders;
  /** The command line for the human, such as `neurospec mcp`. */
  readonly program: string;
  readonly #options: Omit<ManagerOptions, "root" | "trust">;
  readonly #projects = new Map<string | undefined, Project>();
  readonly #closing = new Set<Promise<void>>();
  #closed = false;

  constructor(options: Omit<ManagerOptions, "root" | "trust">) {
    this.#options = options;
    this.folders = options.folders;
    this.program = options.program ?? DEFAULT_PROGRAM;
  }

  /** A project's manager, which runs until the pool closes or the project's last lease is released. */
  async managerFor(root: string | undefined): Promise<McpManager> {
    const project = this.#projectAt(root);
    if (project.manager) return project.manager;
    const { McpManager } = await import("../manager.js");
    if (this.#closed || this.#projects.get(root) !== project) {
      throw new NeuroSpecError("cancelled", "The project's MCP servers are shutting down.");
    }
    return project.manager ?? this.#start(project, new McpManager({ ...this.#options, root, trust: this.trust }));
  }

  /**
   * Keeps a project's servers running for one client. Until there is a config, the manager is not even loaded.
   * `changed` names the list that has changed, unless that is the tools.
   */
  lease(root: string | undefined, changed: (list?: "resources" | "prompts") => void): Lease {
    const project = this.#projectAt(root);
    const holder: typeof changed = (list) => changed(list);
    project.holders.add(holder);
    const files = layersOf({ ...this.#options, root }).map(({ file }) => file);
    const startIfConfigured = async () => {
      // It fails only when the lease is already over.
      if (files.some(existsSync)) await (await this.managerFor(root).catch(() => undefined))?.start();
    };
    if (!project.manager) project.waitingForConfig ??= setInterval(startIfConfigured, POLL_MS).unref();
    return {
      manager: () => project.manager,
      // Without an eager server, loading the manager waits for the poll, and so comes after the client's first list.
      ready: files.some(mentionsEager) ? startIfConfigured() : Promise.resolve(),
      release: () => {
        if (project.holders.delete(holder) && project.holders.size === 0) this.#stop(root);
      },
    };
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const root of [...this.#projects.keys()]) this.#stop(root);
    await Promise.all(this.#closing);
  }

  #projectAt(root: string | undefined): Project {
    const project = this.#projects.get(root) ?? { holders: new Set() };
    this.#projects.set(root, project);
    return project;
  }

  #start(project: Project, manager: McpManager): McpManager {
    clearInterval(project.waitingForConfig);
    project.manager = manager;
    manager.onToolsChanged(() => {
      for (const holder of project.holders) holder();
    });
    manager.content.onChange((list) => {
      for (const holder of project.holders) holder(list);
    });
    void manager.start();
    return manager;
  }

  #stop(root: string | undefined): void {
    const { manager, waitingForConfig } = this.#projects.get(root) ?? {};
    this.#projects.delete(root);
    clearInterval(waitingForConfig);
    if (!manager) return;
    const closing = manager.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }
}

function mentionsEager(file: string): boolean {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_CONFIG_BYTES) return false;
    return /eager/i.test(decodeText(readFileSync(file))?.text ?? "");
  } catch {
    // The manager reports a file that cannot be read.
    return false;
  }
}
