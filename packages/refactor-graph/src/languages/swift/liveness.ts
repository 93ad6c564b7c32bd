import { byModifiers, type Liveness } from "../liveness.js";

export const liveness: Liveness = {
  manifests: /^Package\.swift$/,
  // What is public is so for another module's sake.
  entryOf: (path) => (/(?:^|\/)Package(?:@[^/]*)?\.swift$/.test(path) ? "foreign" : "published"),
  passesOn: () => false,
  visibility: (site) => {
    const isInherited = site.owner?.definition.kind === "impl" && /\bpublic\b/.test(site.owner.header);
    return byModifiers(isInherited ? "public" : "internal")(site);
  },
  keeps: ({ owner }) =>
    owner?.definition.kind === "impl" && /:/.test(owner.definition.signature) ? "may implement a protocol" : undefined,
  decorators: {
    pattern: /@\w+/g,
    inert: /^@(?:available|discardableResult|inlinable|inline|MainActor|ViewBuilder|frozen|Observable)$/,
  },
  // A global or a static is computed when it is first read.
  pureCalls: /^/,
  isScanned: true,
};
