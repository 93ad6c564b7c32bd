import { expect, test } from "vitest";
import { marking } from "../../../test/marking.js";
import { checkRefusal, checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

const FILES = {
  "shop/__init__.py": "",
  "shop/models.py": `from django.db import models
class Tag(models.Model):
    ‹name› = models.CharField()
    class Meta:
        ordering = ["-‹name›"]
class Shelf(models.Model):
    name = models.CharField()
class Book(models.Model):
    ‹tag› = models.ForeignKey("Tag", on_delete=models.CASCADE)
    key = models.CharField()
    def ‹blurb›(self): ...
`,
  "shop/views.py": `from django.shortcuts import render
from django.urls import reverse
from shop.models import Book, Shelf, Tag
def listing(request):
    Shelf.objects.filter(name="a").order_by("name")
    Tag.objects.get(‹name›="a").‹name›
    books = Book.objects.filter(‹tag›__‹name›__icontains="a").order_by("-‹tag›__‹name›")
    books.first().‹tag›_id
    reverse("shop:‹home›")
    return render(request, "list.html", {"books": books})
`,
  "shop/urls.py": `from django.urls import path\nfrom shop import views\napp_name = "shop"\nurlpatterns = [path("", views.listing, name="‹home›")]\n`,
  "shop/templatetags/text.py": `from django import template\nregister = template.Library()
@register.filter(name="‹loud›")\ndef ‹loud›(text): ...\n@register.simple_tag(name="stars")\ndef render_stars(): ...\n`,
  "shop/templates/list.html": `{% load text %}<a href="{% url 'shop:‹home›' %}">home</a>{# book.tag #}
{% for book in books %}{{ book.‹tag›.‹name›|‹loud› }}{{ book.‹blurb› }}{% endfor %}
{% stars %}`,
  "shop/migrations/0002_seed.py":
    'from shop.models import Book\ndef forwards(apps, editor):\n    Book(key="a").save()\n',
};

test.each([
  ["a field in queries, Meta and templates", "name", "label"],
  ["a foreign key with its column", "tag", "genre"],
  ["a method that a template calls", "blurb", "teaser"],
  ["a filter", "loud", "shout"],
])("renames %s", (_case, word, newName) => checkRename(newName, marking(FILES, word), SYNTAX_ONLY));

test("renames the name of a URL", () => {
  const { "shop/urls.py": urls = "", ...rest } = marking(FILES, "home");
  return checkRename("start", { "shop/urls.py": urls, ...rest }, SYNTAX_ONLY);
});

test("the name of a URL in any other string stops its rename", () => {
  const urls = 'from django.urls import path\nurlpatterns = [path("", None, name="«book_list»")]\n';
  return checkRefusal(
    "unverified",
    "books",
    { "urls.py": urls, "login.py": 'ALLOWED = ("book_list",)\n' },
    SYNTAX_ONLY,
  );
});

test("a method of the project's that is named filter keeps its keyword", () => {
  const feed = "import django\nclass Feed:\n    def filter(self, «since»): ...\nFeed().filter(«since»=1)\n";
  return checkRename("after", { "feed.py": feed }, SYNTAX_ONLY);
});

test("a migration stops a rename, and is left as it is when that is overruled", async () => {
  const files = marking(FILES);
  await checkRefusal(
    "unverified",
    "code",
    { ...files, "shop/models.py": files["shop/models.py"].replace(" key", " «key»") },
    SYNTAX_ONLY,
  );
  const { files: edited, notes } = await project(files, SYNTAX_ONLY).rename({
    symbol: "Book.key",
    newName: "code",
    allowUnverified: true,
  });
  expect(edited).toEqual(["shop/models.py"]);
  expect(notes).toEqual([expect.stringContaining("also a column")]);
});

test("a view and a tag are used through the names that they are registered under", async () => {
  const refactorer = project(marking(FILES), SYNTAX_ONLY);
  const placesOf = async (symbol: string) =>
    (await refactorer.impact({ symbol, depth: 1 })).dependants
      .filter(({ framework }) => framework)
      .map(({ path, line }) => `${path}:${line}`);
  expect(await placesOf("listing")).toEqual(["shop/templates/list.html:1", "shop/views.py:9"]);
  expect(await placesOf("render_stars")).toEqual(["shop/templates/list.html:3"]);
});

test("a field is renamed in a model's form, and in the template that shows that", () =>
  checkRename(
    "blurb",
    {
      "models.py": `from django.db import models
class Book(models.Model):\n    «note» = models.TextField()\nclass Shelf(models.Model):\n    note = models.TextField()\n`,
      "views.py": `from django import forms\nfrom models import Book
class BookForm(forms.ModelForm):
    class Meta:\n        model = Book\n        fields = ["«note»"]\n        widgets = {"«note»": forms.Textarea}
class BookInline(admin.StackedInline):\n    model = Book\n    fieldsets = [("Text", {"fields": ["«note»"]})]
def edit(request):\n    return render(request, "edit.html", {"form": BookForm()})\n`,
      "templates/edit.html": "{{ form.«note».label }}",
    },
    SYNTAX_ONLY,
  ));

test("a field is renamed in a manager of the project's, a constraint and the template of a generic view", () =>
  checkRename(
    "cost",
    {
      "models.py": `from django.db import models
class Book(models.Model):
    «price» = models.IntegerField()
    objects = BookQuerySet.as_manager()
    class Meta:\n        constraints = [models.CheckConstraint(condition=models.Q(«price»__gte=0), name="a")]
class BookQuerySet(models.QuerySet):\n    def cheap(self):\n        return self.filter(«price»__lt=1)
class Offer(models.Model):\n    price = models.IntegerField()\n`,
      "views.py": `from models import Book\nBook.objects.cheap().order_by("-«price»")
class Books(ListView):\n    model = Book\n    template_name = "books.html"\n`,
      "templates/books.html": "{% for book in object_list %}{{ book.«price» }}{% endfor %}",
    },
    SYNTAX_ONLY,
  ));

test("a setting has the uses that go through django.conf, and is not renamed unasked", async () => {
  const refactorer = project(
    {
      "site/settings.py": "PAGE_SIZE = 10",
      "shop/limits.py": "PAGE_SIZE = 5",
      "shop/views.py": "from django.conf import settings\nsize = settings.PAGE_SIZE",
      "shop/tests.py": "from django.test import override_settings\noverride_settings(PAGE_SIZE=1)",
    },
    SYNTAX_ONLY,
  );
  const usersOf = async (path) =>
    (await refactorer.impact({ symbol: "PAGE_SIZE", path, depth: 1 })).dependants.map(
      (each) => `${each.path} ${each.framework}`,
    );
  expect(await usersOf("site/settings.py")).toEqual(["shop/tests.py Django", "shop/views.py Django"]);
  expect(await usersOf("shop/limits.py")).toEqual([]);
  const { refusal } = await refactorer.rename({ symbol: "PAGE_SIZE", newName: "ROWS", path: "site/settings.py" });
  expect(refusal?.code).toBe("unverified");
});
