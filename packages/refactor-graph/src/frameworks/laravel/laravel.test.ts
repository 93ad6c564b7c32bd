import { test } from "vitest";
import { checkRefusal, checkRename, SYNTAX_ONLY } from "../../../test/project.js";

const model = (members: string) =>
  `<?php\nuse Illuminate\\Database\\Eloquent\\Model;\nclass Page extends Model {\n${members}\n}`;
const SCOPE = model("public function «scopeVisible»($query) {}");

test("a scope is renamed with its calls", () =>
  checkRename("scopeShown", { "Page.php": SCOPE, "use.php": "<?php\nPage::«visible|shown»();" }, SYNTAX_ONLY));

test("a call on an unknown query stops that", () =>
  checkRefusal(
    "unverified",
    "scopeShown",
    { "Page.php": SCOPE, "use.php": "<?php\nfunction f($query) { $query->visible(); }" },
    SYNTAX_ONLY,
  ));

test("an accessor is renamed with its property", () =>
  checkRename(
    "getLongTitleAttribute",
    {
      "Page.php": model("public function «getFullNameAttribute»() {}"),
      "use.php": "<?php\nfunction f(Page $page, $full_name) { return $page->«full_name|long_title»; }",
    },
    SYNTAX_ONLY,
  ));
