import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { FastifyReply } from "fastify";

const MEDIA_TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** The page's built files, held in memory: no request names a path on disk, and an upgrade cannot mix versions. */
export class Assets {
  readonly #files = new Map<string, { plain: Buffer; compressed?: Buffer }>();
  readonly #prefixes = new Set<string>();

  /** Offers the files of a folder under `prefix`, unless that was done before. */
  add(prefix: string, folder: URL): void {
    if (this.#prefixes.has(prefix)) return;
    const path = fileURLToPath(folder);
    for (const name of readdirSync(path).filter((file) => extname(file) in MEDIA_TYPES)) {
      this.#files.set(prefix + name, { plain: readFileSync(join(path, name)) });
    }
    this.#prefixes.add(prefix);
  }

  send(name: string, reply: FastifyReply): FastifyReply {
    const file = this.#files.get(name);
    if (!file) return reply.code(404).send("There is no such file.");
    reply.type(`${MEDIA_TYPES[extname(name)]}; charset=utf-8`);
    if (!reply.request.headers["accept-encoding"]?.includes("gzip")) return reply.send(file.plain);
    // Worth it through an SSH tunnel.
    file.compressed ??= gzipSync(file.plain);
    return reply.header("content-encoding", "gzip").send(file.compressed);
  }
}
