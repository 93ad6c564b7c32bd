// Copies each library's published files into the server's dist, where Node finds them without a registry.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} folder */
const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

for (const name of Object.keys(readManifest(".").devDependencies)) {
  const source = join("node_modules", name);
  const manifest = readManifest(source);
  if (!name.startsWith("@neurospec/") || manifest.private) continue;
  for (const entry of ["package.json", ...manifest.files]) {
    cpSync(join(source, entry), join("dist", "node_modules", name, entry), {
      recursive: true,
      filter: (path) => !path.endsWith(".d.ts"),
    });
  }
}
