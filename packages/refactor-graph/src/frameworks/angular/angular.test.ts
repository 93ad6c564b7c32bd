import { expect, test } from "vitest";
import { checkRefusal, checkRename, checkUses, project, SYNTAX_ONLY } from "../../../test/project.js";

const component = (options: string, name: string, body: string) =>
  `import { Component, Input, input, signal } from "@angular/core";\n@Component({ ${options} })\nexport class ${name} { ${body} }`;

test.each([
  ["without a server", SYNTAX_ONLY],
  ["with TypeScript's", {}],
])("an inline template names members %s", (_case, env) =>
  checkRename(
    "label",
    {
      "tag.ts": `import { Component } from "@angular/core";
        class Base { «caption» = "a"; }
        @Component({
          host: { "[title]": "«caption»" },
          template: \`<b title="caption {{ «caption» }}" [id]="«caption» | caption: «caption»" (click)="«caption» = ''; f(this.«caption»)">
            caption {{ («caption» | slice: 1) + 'caption' }}</b>
            <i *ngFor="let caption of [«caption»]; let i = index; trackBy: «caption»">{{ caption }}</i>
            <i *ngIf="«caption» as caption; else other">{{ caption }}</i>
            @for (caption of «caption»; track caption) { {{ caption }} } @empty { {{ «caption» }} }
            @if («caption»; as caption) { {{ caption }} } @else { @let n = «caption»; {«caption», plural, =0 {caption}} }
            <ng-template let-caption>{{ caption }}</ng-template>\`,
        })
        export class Tag extends Base {}`,
    },
    env,
  ),
);

test("an inline template counts past depth 1, where a server lists the uses", async () => {
  const { dependants } = await project({
    "base.ts": "export function tax() { return 1; }\nexport class Base { total() { return tax(); } }",
    "tag.ts": `import { Base } from "./base";\n${component('template: "{{ total() }}"', "Tag extends Base", "")}`,
  }).impact({ symbol: "tax" });
  expect(dependants).toContainEqual(expect.objectContaining({ path: "tag.ts", line: 3, depth: 2 }));
});

test("a template's file belongs to the component that names it", () =>
  checkRename(
    "label",
    {
      "user.ts": "export interface User { «name»: string; id: number }",
      "list.ts": `import type { User } from "./user";\n${component('templateUrl: "./list.html"', "List", 'users = signal<User[]>([]); name = ""; size = 1;')}`,
      "list.html": "@for (user of users(); track user.id) { name {{ user.«name» }} } {{ name }}",
    },
    SYNTAX_ONLY,
  ));

test("of a class with a lifecycle, only the hook keeps its name", async () => {
  const files = (body: string) => ({ "tag.ts": component('selector: "app-tag"', "Tag implements OnInit", body) });
  await checkRename("label", files("«title» = 1; ngOnInit() {}"), SYNTAX_ONLY);
  await checkRefusal("unverified", "start", files("«ngOnInit»() {}"), SYNTAX_ONLY);
});

test("a selector is a use of its class", () =>
  checkUses(
    {
      "tag.ts": component('selector: "app-tag"', "Tag", ""),
      "page.ts": component('templateUrl: "page.html"', "Page", ""),
      "page.html": "<«app-tag» />\n<app-tag-list>app-tag Tag</app-tag-list>",
    },
    SYNTAX_ONLY,
    "Tag",
  ));

const bound = (member: string, attribute: string) => ({
  "tag.ts": component('selector: "app-tag"', "Tag", member),
  "page.ts": component(`template: '<app-tag [${attribute}]="1" ${attribute}="a" /><mat-tab title="b" />'`, "Page", ""),
});

test.each(["@Input() «title» = 1;", "«title» = input.required<string>();"])("a tag binds %s", (member) =>
  checkRename("label", bound(member, "«title»"), SYNTAX_ONLY),
);

test("an attribute is not renamed with a member that is no input", () =>
  checkRename("label", bound("«title» = 1;", "title"), SYNTAX_ONLY));

test.each([
  ['selector: "[appTag]"', ""],
  ['selector: "app-tag"', "ngOnChanges() {}"],
  ['selector: "app-tag"', "titleChange = 1;"],
])("an input keeps its name with %s %s", (options, more) =>
  checkRefusal(
    "unverified",
    "label",
    { "tag.ts": component(options, "Tag", `@Input() «title» = 1; ${more}`) },
    SYNTAX_ONLY,
  ),
);
