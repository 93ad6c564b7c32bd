// Uses that are resolved, and still may not simply follow a rename.
import type { Snapshot } from "../../project/snapshot.js";
import type { Hazard } from "../language.js";
import { closestScope, type Declaration, isLocal } from "../model/model.js";
import type { Sighting } from "../server.js";
import { BECOMES_A_STRING, NAMES_A_PROPERTY } from "./expressions.js";

export async function hazards(target: Declaration, uses: Sighting[], snapshot: Snapshot): Promise<Hazard[]> {
  const homes = uses.flatMap(({ path, name }) => (name?.declaration ? (snapshot.file(path) ?? []) : []));
  return uses.flatMap(({ path, offset, name }): Hazard[] => {
    if (!name) return [];
    // `nameof(parameter)` in an exception is meant to follow.
    const isExposed = name.obstacle === NAMES_A_PROPERTY || (name.obstacle === BECOMES_A_STRING && !isLocal(target));
    if (isExposed) return [{ path, offset, reason: name.obstacle ?? "", risk: "low" }];

    // In a controller, `User.Identity` is an inherited property, although the project has a class `User`.
    const mayBeInherited =
      target.kind === "type" &&
      name.form === "bare" &&
      !name.space &&
      closestScope(name.scope, "type").owner?.bases?.length;
    const after = snapshot.text(path).slice(offset + name.text.length, offset + name.text.length + 100);
    const member = mayBeInherited ? /^\s*\.\s*(\w+)/.exec(after)?.[1] : undefined;
    if (!member || homes.some((file) => file.offsetsOf(member).length > 0)) return [];
    return [{ path, offset, reason: `it may be an inherited property, since the type has no ${member}`, risk: "high" }];
  });
}
