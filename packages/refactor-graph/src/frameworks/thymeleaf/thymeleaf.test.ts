import { test } from "vitest";
import { checkRename, SYNTAX_ONLY } from "../../../test/project.js";

test("a getter is renamed with its property, through a loop and a selected object", () =>
  checkRename(
    "getTitle",
    {
      "Pet.java": "public class Pet { public String «getName»() { return null; } }",
      "Owner.java": "public class Owner { public java.util.List<Pet> getPets() { return null; } }",
      "Pets.java":
        '@Controller class Pets { void show(Model model, Owner owner) { model.addAttribute("owner", owner); } }',
      "pets.html": `<ul xmlns:th="http://www.thymeleaf.org" th:object="\${owner}">
        <li th:text="\${pet.«name|title»}" th:each="pet : *{pets}"><br>name [[\${pet.«getName»()}]]</li></ul>`,
    },
    SYNTAX_ONLY,
  ));
