// Some servers look for modules on the disk alone, whatever texts they are shown. Such a one is started in a copy of the
// files that it reads, as they would be. All other folders are links, so that it finds what is installed.
import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { LanguageServer } from "../../languages/server.js";
import { foldersAbove, joinPath } from "../../project/paths.js";
import { Analysis } from "../../resolvers/analysis.js";
import { ServerPool } from "../../resolvers/servers/pool.js";
import type { Plan } from "./plan.js";

export async function inStagedCopy<Result>(
  { snapshot, syntax, env }: Analysis,
  plan: Plan,
  server: LanguageServer,
  work: (staged: Analysis) => Promise<Result>,
): Promise<Result> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "neurospec-move-")));
  const servers = new ServerPool(root, env);
  const { after } = plan;
  const isRead = (path: string) => server.languageId(path) !== undefined || server.manifests?.test(path);
  const folders = new Set(after.paths.filter(isRead).flatMap(foldersAbove));
  try {
    await snapshot.map([...folders], (folder) => {
      mkdirSync(join(root, folder), { recursive: true });
      for (const path of after.list(folder).map((name) => joinPath(folder, name))) {
        if (after.kindOf(path) === "file") {
          if (isRead(path))
            writeFileSync(join(root, path), after.text(path) || plan.before.text(plan.pathBefore(path)));
        } else if (!folders.has(path))
          symlinkSync(join(snapshot.root, plan.pathBefore(path)), join(root, path), "junction");
      }
    });
    const files = snapshot.files.map((file) => ({ ...file, path: plan.pathAfter(file.path) }));
    return await work(new Analysis(syntax.in(snapshot.copiedTo(root, files)), servers));
  } finally {
    await servers.stop();
    await rm(root, { recursive: true, force: true, maxRetries: 3 });
  }
}
