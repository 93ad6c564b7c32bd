import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "app/Bar.php";
const TEXT = `<?php
namespace Foo;
use Shop\\{Base, Tax\\Rate as R};
use Vendor\\Base as Other;
require_once __DIR__ . '/lib/boot.php';
class Bar extends Base implements \\Countable {
  use Priced;
  const MAX = 1;
  public $user, $items = [];
  function __construct(private int $size) { $this->user = 1; $this->extra = 2; }
  /** Adds up. */
  #[Pure]
  public static function baz(): int { $local = 1; }
}
enum Size: int { case Small = 1; }
if (!function_exists('pay')) { function pay() {} }
define('RATE', 2);
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `module Foo, class Bar < Base \\Countable Priced, field Bar.MAX, field Bar.user, field Bar.items,
    method Bar.__construct, field Bar.size, field Bar.extra, method Bar.baz, enum Size, variant Size.Small, function pay,
    constant RATE`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "baz")).toMatchObject({
    doc: "Adds up.",
    signature: "#[Pure] public static function baz(): int",
    startLine: 11,
    endLine: 13,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    {
      [PATH]: TEXT,
      "src/Base.php": "<?php namespace Shop;\nclass Base { function id() {} }",
      "src/rates.php": "<?php namespace Shop\\Tax; class Rate {}",
      "app/lib/boot.php": "",
    },
    {
      imports: ["src/Base.php", "src/rates.php", "", "app/lib/boot.php"],
      symbols: {
        "Foo\\Bar::baz": "app/Bar.php:13",
        "\\Foo\\Bar::baz()": "app/Bar.php:13",
        "Other\\Bar::baz": "",
        $user: "app/Bar.php:9",
        "Bar::$user": "app/Bar.php:9",
        "$this->size": "app/Bar.php:10",
        "Bar->id": "src/Base.php:2",
      },
    },
  ));

test.each([
  ["app/CartTest.php", "test"],
  ["bootstrap/cache/a.php", "generated"],
])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
