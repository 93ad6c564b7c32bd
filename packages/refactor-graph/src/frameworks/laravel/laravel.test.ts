import { test } from "vitest";
import { marking } from "../../../test/marking.js";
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

const ELOQUENT = "<?php\nuse Illuminate\\Database\\Eloquent\\Model;\n";
const APP = {
  "app/Book.php": `${ELOQUENT}/** @property Collection $‹pages› */
class Book extends Model {
  protected $with = ['‹pages›'];
  public function ‹pages›(): HasMany { return $this->hasMany(Page::class)->latest(); }
  public function scopePopular($query) {}
  public function notes() { return $this->hasMany(Note::class); }
}`,
  "app/Page.php": `${ELOQUENT}class Page extends Model {
  public function ‹notes›() { return $this->hasMany(Note::class); }
  public function book() { return $this->belongsTo(Book::class); }
  public function ‹shelf›() { return $this->belongsTo(Book::class, 'book_id'); }
  public function scopePopular(Builder $query) { return $query->whereHas('‹notes›'); }
}`,
  "app/Note.php": `${ELOQUENT}class Note extends Model { public function pages() { return 1; } }`,
  "app/BookController.php": `<?php
use Illuminate\\Database\\Eloquent\\Builder;
class BookController extends Controller {
  public function ‹browse›(Request $request, $any) {
    $books = $this->start()->with(['‹pages›.‹notes›:id', '‹pages›' => fn ($q) => $q->has('‹notes›')])->get();
    $books->each(fn ($book) => $book->‹pages›()->first()->‹notes›);
    Book::whereHas('‹pages›', function (Builder $query) { $query->with('‹notes›'); });
    $any->‹shelf›;
    return view('books.list', ['books' => $books])->with('first', Page::find(1));
  }
  private function start(): Builder { return Book::query()->popular(); }
}`,
  "resources/views/books/list.blade.php": `<p>{{ $first->‹notes› }}</p>
@foreach($books as $book) {{ $book->notes }} {{ $book->‹pages›->first()->‹notes› }} @endforeach`,
  "routes/web.php": `<?php
Route::get('/a', [BookController::class, '‹browse›']);
Route::get('/b', 'BookController@‹browse›');
Route::controller(BookController::class)->prefix('c')->group(function () { Route::get('/c', '‹browse›'); });`,
};
/** The first mark is the cursor, so it has to be the declaration. */
const from = (path: keyof typeof APP, word: string) => ({ [path]: "", ...marking(APP, word) });

test.each([
  ["app/Book.php", "pages"],
  ["app/Page.php", "notes"],
  ["app/Page.php", "shelf"],
  ["app/BookController.php", "browse"],
] as const)("in %s, %s is renamed in queries, strings, templates and routes", (path, word) =>
  checkRename("other", from(path, word), SYNTAX_ONLY),
);

test("a scope is that of the model of its query", () =>
  checkRename(
    "scopeLiked",
    {
      ...marking(APP),
      "app/Page.php": marking(APP)["app/Page.php"]?.replace("scopePopular", "«$&»") ?? "",
      "a.php": `<?php
Book::first()->pages()->when(true, fn ($q) => $q->«popular|liked»())->scopes(['«popular|liked»'])->«popular|liked»();`,
    },
    SYNTAX_ONLY,
  ));

test("an Attribute is renamed with its property", () =>
  checkRename(
    "longTitle",
    {
      "Page.php": model("function «fullName»(): Attribute {}\nprotected $appends = ['«full_name|long_title»'];"),
      "use.php": "<?php\nPage::firstOrFail()->«full_name|long_title»;",
    },
    SYNTAX_ONLY,
  ));

test.each([
  [
    "a relation that names its column",
    { "Page.php": model("function «book»() { return $this->belongsTo(B::class); }") },
  ],
  [
    "a count of a relation",
    { "Page.php": model("function «notes»() { return $this->hasMany(N::class); }"), "a.php": "<?php $a->notes_count;" },
  ],
  [
    "a key of a request",
    {
      "Page.php": model("function «notes»() { return $this->hasMany(N::class); }"),
      "a.php": "<?php function f($request) { $request->notes; }",
    },
  ],
  ["a getter with a setter", { "Page.php": model("function «getAgeAttribute»() {}\nfunction setAgeAttribute($a) {}") }],
  [
    "an action of a resource",
    {
      "PageController.php": "<?php\nuse Illuminate\\Http\\Request;\nclass PageController { function «show»() {} }",
      "routes/web.php": "<?php\nRoute::resource('pages', PageController::class);",
    },
  ],
])("%s stops a rename", (_case, files) => checkRefusal("unverified", "getOtherAttribute", files, SYNTAX_ONLY));

test("an accessor of a trait is renamed where a model's docblock describes it", () =>
  checkRename(
    "longTitle",
    {
      "Named.php": "<?php\ntrait Named { function «fullName»(): Attribute {} }",
      "Page.php": `${ELOQUENT}/** @property string $«full_name|long_title» */\nclass Page extends Model { use Named; }`,
      "use.php": "<?php\nfunction f(Page $page) { return $page->«full_name|long_title»; }",
    },
    SYNTAX_ONLY,
  ));
