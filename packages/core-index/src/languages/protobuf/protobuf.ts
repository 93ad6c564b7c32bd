// Protocol Buffers. An import's path starts at a folder that only the build knows.
import type { Language } from "../language.js";
import { child, each, enter, typed, unquote } from "../readers.js";
import { includeResolver } from "../resolvers.js";

export const protobuf: Language = {
  title: "Protobuf",
  extensions: ["proto"],
  grammar: { name: "proto", package: "tree-sitter-wasm", licence: "MIT", upstream: "coder3101/tree-sitter-proto" },
  readers: {
    package: typed("module", "full_ident"),
    message: typed("struct", "message_name", "message_body"),
    enum: typed("enum", "enum_name", "enum_body"),
    enum_field: typed("variant", "identifier"),
    rpc: typed("method", "rpc_name"),
    ...each("field map_field oneof_field", typed("field", "identifier")),
    ...each("extend message_body", enter),
    // Its fields are the message's own.
    oneof(node, outline) {
      outline.define({
        node,
        kind: "field",
        name: child(node, "identifier"),
        signatureEnd: child(node, "{")?.startIndex,
      });
      outline.enter(node);
    },
    service(node, outline) {
      const [name, signatureEnd] = [child(node, "service_name"), child(node, "{")?.startIndex];
      outline.define({ node, kind: "interface", name, signatureEnd, read: () => outline.enter(node) });
    },
    import(node, outline) {
      const path = node.childForFieldName("path");
      if (path) outline.addImport({ specifier: unquote(path), names: ["*"], reexport: !!child(node, "public") });
    },
  },
  imports: { resolver: includeResolver },
  layout: { roles: { generated: /(?:^|\/)google\/(?:protobuf|api)\// } },
  names: { keywords: ["message", "enum", "service", "rpc"], fileNamespace: true },
};
