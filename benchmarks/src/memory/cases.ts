import { readFileSync } from "node:fs";
import type { Category } from "@neurospec/memory-store";

export interface Cases {
  entries: { key: string; category: Category; content: string }[];
  queries: { query: string; answers: string[]; sharesWord: boolean }[];
}

export const cases: Cases = JSON.parse(readFileSync(new URL("../../cases/memory.json", import.meta.url), "utf8"));
