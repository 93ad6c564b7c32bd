import { test } from "vitest";
import { marking } from "../../../test/marking.js";
import { checkRefusal, checkRename, SYNTAX_ONLY } from "../../../test/project.js";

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

test("a field is renamed in the queries that are derived from it and in their calls, and nowhere else", () =>
  checkRename(
    "surname",
    {
      "Owner.java": "@Entity public class Owner { private String «lastName»; private String name; }",
      "Pet.java": "@Entity public class Pet { private Owner owner; private String lastName; }",
      "Owners.java": `interface Owners extends JpaRepository<Owner, Long> {
  Owner findBy«LastName|Surname»StartingWithOrderBy«LastName|Surname»Desc(String start);
  long countByNameAnd«LastName|Surname»(String a, String b);
  Owner findBy«LastName|Surname»MatchesRegex(String pattern);
  @Query("select o from Owner o") Owner getByLastName();\n}`,
      "Pets.java": `interface Pets extends JpaRepository<Pet, Long> {
  Pet findByLastName(String a);\n  Pet findByOwner«LastName|Surname»(String a);\n}`,
      "Desk.java": `class Desk {
  long findByLastName(Owners owners, Pets pets) {
    pets.findByLastName(""); pets.findByOwner«LastName|Surname»(""); owners.getByLastName();
    return owners.countByNameAnd«LastName|Surname»("", "");\n  }\n}`,
    },
    SYNTAX_ONLY,
  ));

test("a derived query on a receiver of unknown type stops that", () =>
  checkRefusal(
    "unverified",
    "town",
    { ...marking(FILES, "city"), "Desk.java": 'class Desk extends Base { void f() { owners.findByCity(""); } }' },
    SYNTAX_ONLY,
  ));
