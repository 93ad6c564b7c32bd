import { roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";

test.each([
  ["src/main/java/org/springframework/samples/petclinic/Owner.java", "source"],
  ["api/src/main/java/com/example/demo/docs/Page.java", "source"],
  ["src/commonMain/kotlin/io/acme/test/Clock.kt", "source"],
  ["src/main/java/com/acme/generated/model/Row.java", "generated"],
  ["src/test/java/com/example/demo/Fixture.java", "test"],
  ["samples/web/src/main/java/com/acme/App.java", "example"],
  ["example_dart/lib/download.dart", "example"],
  ["Shop.Benchmarks/Program.cs", "example"],
  ["src/sample_rate/convert.c", "source"],
  ["src/3rdparty/zlib/inflate.c", "generated"],
])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
