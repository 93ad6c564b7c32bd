import type { StateFolders } from "@neurospec/base/state-folders";
import type { Feature } from "./feature.js";

/** Every feature, in the order in which an agent should use them. */
export function createFeatures(_folders: StateFolders): Feature[] {
  return [];
}
