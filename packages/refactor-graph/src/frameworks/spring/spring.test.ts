import { expect, test } from "vitest";
import { marking } from "../../../test/marking.js";
import { checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

const FILES = {
  "Owner.java": "@Entity public class Owner {\n  private String ‹city›;\n  private String lastName;\n}",
  "Vet.java": "@Entity public class Vet { private String city; private String lastName; }",
  "Owners.java": `interface Owners extends JpaRepository<Owner, Long> {
  Owner findByLastNameStartingWithOrderByIdDesc(String start);
  @Query("select o.‹city› from Owner o, Other x") String cities();\n}`,
  "Vets.java":
    'interface Vets extends JpaRepository<Vet, Long> { Vet findByLastName(String a); @Query("select v.city from Vet v") String all(); }',
};

test("a field is renamed in JPQL", () => checkRename("town", marking(FILES, "city"), SYNTAX_ONLY));

test("a query that is derived from a field stops its rename, and that of another entity does not", async () => {
  const { refusal, unverified } = await project(marking(FILES), SYNTAX_ONLY).rename({
    symbol: "Owner.lastName",
    newName: "surname",
  });
  expect(refusal?.code).toBe("unverified");
  expect(unverified).toMatchObject([
    { path: "Owners.java", line: 2, reason: expect.stringContaining("derives a query") },
  ]);
});
