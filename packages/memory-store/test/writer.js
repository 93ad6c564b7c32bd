// Usage: writer.js ROOT DATA NAME COUNT [hang]. Prints each entry's id once it is acknowledged.
// With `hang` it stops for good in the middle of its last write, holding the lock.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { MemoryStore } from "@neurospec/memory-store";

const [root, data, name, count, hang] = process.argv.slice(2);
const store = new MemoryStore({ root, folders: { data } });

for (let number = 1; number <= Number(count); number++) {
  if (hang && number === Number(count)) {
    fs.renameSync = () => {
      fs.writeSync(1, "hanging\n");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    };
    syncBuiltinESMExports();
  }
  const { entry } = await store.remember({ content: `${name} fact ${number}`, category: "context" });
  fs.writeSync(1, `${entry.id}\n`);
}
