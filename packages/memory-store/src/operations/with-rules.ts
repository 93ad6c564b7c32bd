import { resolve } from "node:path";
import { countOf } from "@neurospec/base/budget";
import { messageOf } from "@neurospec/base/errors";
import type { Operation } from "@neurospec/base/operation";
import type { Entry } from "../entries/entry.js";
import { fitEntries } from "./show-entries.js";
import type { StoreFor } from "./stores.js";

const HEADING = "## Remembered rules for these files";
const SHARE_OF_BUDGET = 0.25;
const SHORTEST_RULE = 200;
/** For the heading and the line about what was left out. */
const FRAME_LENGTH = 120;

interface Found {
  rules?: Entry[];
  /** Why the memory could not be read. That must not cost the caller its result. */
  rulesError?: string;
}

/** The same operation, with its result ending in the rules about its files. One without `filesOf` is unchanged. */
export function withRules(operation: Operation, storeFor: StoreFor): Operation {
  const { filesOf } = operation;
  if (!filesOf) return operation;
  return {
    ...operation,
    async run(input, context) {
      const output = await operation.run(input, context);
      return Object.assign({}, output, await rulesFor(storeFor, await context.root(), filesOf(output)));
    },
    render(output, maxChars) {
      const ending = renderRules(output as Found, maxChars * SHARE_OF_BUDGET);
      const rendered = operation.render(output, maxChars - ending.length);
      return typeof rendered === "string" ? rendered + ending : rendered;
    },
  };
}

async function rulesFor(storeFor: StoreFor, root: string, paths: readonly string[]): Promise<Found> {
  if (paths.length === 0) return {};
  try {
    const entries = (await storeFor(root)).entriesFor(paths.map((path) => resolve(root, path)));
    return { rules: entries.filter(({ category }) => category === "rule") };
  } catch (error) {
    return { rulesError: messageOf(error) };
  }
}

function renderRules({ rules = [], rulesError }: Found, room: number): string {
  if (rulesError) return `\n\nThe remembered rules could not be read: ${rulesError}`;
  if (rules.length === 0) return "";
  const shown = room > 2 * FRAME_LENGTH ? fitEntries(rules, room - FRAME_LENGTH, SHORTEST_RULE) : [];
  const left = rules.length - shown.length;
  const rest = left > 0 ? [`${countOf(left, "rule")} left out; call memory (recall) with these files.`] : [];
  return ["\n", HEADING, ...shown, ...rest].join("\n");
}
