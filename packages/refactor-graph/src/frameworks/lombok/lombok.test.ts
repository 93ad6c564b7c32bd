import { expect, test } from "vitest";
import { checkRefusal, checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

const HEAD = "package app;\nimport lombok.*;\n";
const DECOY = `${HEAD}@Data public class Pet { private String nick; }`;

test("a field is renamed with its accessors and its builder's method, and a namesake is not", () =>
  checkRename(
    "alias",
    {
      "Member.java": `${HEAD}@Data @Builder @ToString(of = "«nick»")\npublic class Member {\n  private String «nick»;\n  private Pet pet;\n}`,
      "Pet.java": DECOY,
      "Use.java": `package app;\nclass Use { void run(Member m) {
        m.«setNick|setAlias»(m.getPet().getNick());
        Member.builder().pet(null).«nick»("a").build().«getNick|getAlias»();
        Supplier<String> s = m::«getNick|getAlias»;\n} }`,
    },
    SYNTAX_ONLY,
  ));

test("a boolean has is, and an accessor that is written by hand stays", () =>
  checkRename(
    "live",
    {
      "Door.java": `${HEAD}@Data public class Door {\n  private boolean «open»;\n  public void setOpen(boolean to) { «open» = to; }\n}`,
      "Use.java": "package app;\nclass Use { void run(Door d) { d.setOpen(d.«isOpen|isLive»()); } }",
    },
    SYNTAX_ONLY,
  ));

test.each([
  ["a call on an unknown type", "", "class Use { void run() { Library.all(x -> x.getNick()); } }"],
  ["an interface that the getter implements", "implements Named", "interface Named { String getNick(); }"],
])("a rename is refused over %s", (_case, header, other) => {
  const member = `${HEAD}@Data public class Member ${header} { private String «nick»; }`;
  return checkRefusal("unverified", "alias", { "Member.java": member, "Other.java": HEAD + other }, SYNTAX_ONLY);
});

test("an interface's method that a field implements is not renamed alone", () =>
  checkRefusal(
    "unverified",
    "getAlias",
    {
      "Named.java": "package app;\ninterface Named { String «getNick»(); }",
      "Member.java": `${HEAD}@Data public class Member implements Named { private String nick; }`,
    },
    SYNTAX_ONLY,
  ));

test("a link is marked, and an annotated definition without a use is not called unused", async () => {
  const use = "package app;\nclass Use {\n  @Scheduled void run(Pet p) { p.getNick(); } }";
  const refactorer = project({ "Pet.java": DECOY, "Use.java": use }, SYNTAX_ONLY);
  const { dependants } = await refactorer.impact({ symbol: "Pet.nick" });
  expect(dependants).toMatchObject([{ path: "Use.java", line: 3, framework: "Lombok" }]);
  expect((await refactorer.impact({ symbol: "run" })).gaps).toEqual([
    "run is marked @Scheduled, so a framework may use it.",
  ]);
});

test("callees and paths say that Lombok makes the link", async () => {
  const refactorer = project(
    {
      "Cart.java": "import lombok.Data;\n@Data class Cart { private int total; }",
      "Till.java": "class Till { int due(Cart cart) { return cart.getTotal(); } }",
    },
    SYNTAX_ONLY,
  );
  const link = expect.objectContaining({ framework: "Lombok", uses: expect.objectContaining({ name: "total" }) });
  expect((await refactorer.impact({ symbol: "due", direction: "dependencies" })).dependencies).toContainEqual(link);
  expect((await refactorer.impact({ symbol: "due", to: "total" })).paths).toEqual([[link]]);
});
