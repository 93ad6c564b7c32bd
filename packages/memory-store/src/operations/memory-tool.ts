import { invalidArgument } from "@neurospec/base/arguments";
import { defineOperation, type Operation, type OperationContext } from "@neurospec/base/operation";
import { optionalRoot } from "@neurospec/base/project-root";
import { z } from "zod";
import { CATEGORIES, changedAt, SCOPES } from "../entries/entry.js";
import type { MemoryStore } from "../store.js";
import { type ActionResult, type MemoryResult, renderResult } from "./render.js";
import type { StoreFor } from "./stores.js";

/** No entry takes fewer characters to show, so this many more could never fit. */
const SHORTEST_ENTRY = 24;

const input = z.object({
  action: z.enum(["remember", "recall", "update", "delete", "list"]),
  content: z.string().optional().describe("One self-contained fact. Needed to remember"),
  category: z.enum(CATEGORIES).optional().describe("Needed to remember; filters recall and list"),
  context: z.string().optional().describe("The task or topic to recall for"),
  id: z.string().optional().describe("Needed to update or delete"),
  files: z.array(z.string()).optional().describe("Paths or globs it is about"),
  scope: z.enum(SCOPES).optional().describe("Where to remember. Default: project"),
  page: z.int().min(1, "must be 1 or more").default(1).describe("Of the list"),
  page_size: z.int().min(1, "must be 1 or more").default(20).describe("Entries a page"),
});

type Input = z.infer<typeof input>;

export function memoryTool(storeFor: StoreFor): Operation<unknown, MemoryResult> {
  return defineOperation<Input, MemoryResult>({
    name: "memory",
    title: "Project memory",
    description:
      "Rules, preferences, patterns and context that outlast this session. recall finds entries by topic, in English " +
      "or Chinese, then gives the other rules. remember names similar entries: update one rather than contradict it.",
    input,
    annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    rootArgument: "project_path",
    async run(values, context) {
      // Chat clients start the server in no project, and the user's own entries should still work there.
      const store = await storeFor(await (values.scope === "global" ? optionalRoot(context.root) : context.root()));
      const result = await perform(store, values, context);
      const { problems, legacyFiles } = store.read();
      return { ...result, root: store.root, problems, legacyFiles };
    },
    render: renderResult,
  });
}

async function perform(store: MemoryStore, values: Input, host: OperationContext): Promise<ActionResult> {
  const { action, content, category, files, scope } = values;
  const { signal, maxChars } = host;
  switch (action) {
    case "remember": {
      const text = needed(content, "content must not be empty.");
      const kind = needed(category, `category is needed to remember: ${CATEGORIES.join(", ")}.`);
      return { action, ...(await store.remember({ content: text, category: kind, files, scope }, { signal })) };
    }
    case "recall": {
      // Models mix up the two names.
      const context = (values.context ?? content)?.trim();
      const recalled = await store.recall({ context, category, files, limit: Math.ceil(maxChars / SHORTEST_ENTRY) });
      return { action, searched: Boolean(context || files?.length), ...recalled };
    }
    case "update": {
      const id = needed(values.id, "id is needed to update.").trim();
      if (scope && store.read().entries.some((entry) => entry.id === id && entry.scope !== scope)) {
        throw invalidArgument("An update cannot change the scope.", "Remember it in that scope, then delete this one.");
      }
      const entry = await store.update(id, { content, category, files }, { signal });
      const replaced = store.replaced().find((each) => each.id === id && changedAt(each) < changedAt(entry));
      return { action, entry, replacedRevision: replaced?.revision };
    }
    case "delete":
      return { action, entry: await store.delete(needed(values.id, "id is needed to delete.").trim(), { signal }) };
    case "list":
      return { action, ...store.list({ category, page: values.page, pageSize: values.page_size }) };
  }
}

function needed<Value>(value: Value | undefined, complaint: string): Value {
  if (value === undefined) throw invalidArgument(complaint);
  return value;
}
