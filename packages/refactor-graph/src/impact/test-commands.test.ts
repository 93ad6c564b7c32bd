import { scratchRepository, writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { refactorerAt, SYNTAX_ONLY } from "../../test/project.js";

const manifest = (runner: string, script: string) =>
  JSON.stringify({ devDependencies: { [runner]: "1" }, scripts: { test: script } });
const JS = 'test("a", () => {});';

/** For each command, the files of a folder of its own. */
const CASES: Record<string, Record<string, string>> = {
  "npx jest 'app/\\(shop\\)/\\[id\\].test.js'": {
    "package.json": manifest("jest", "lint && jest --ci"),
    "app/(shop)/[id].test.js": JS,
  },
  "npm test -- --watchAll=false a.test.js": { "package.json": manifest("jest", "jest -c ci.json"), "a.test.js": JS },
  "npm test -- test/a.js": {
    "package.json": manifest("mocha", "mocha --ui tdd"),
    "test/a.js": JS,
    "test/helper.js": "function help() {}",
  },
  "python -m pytest tests/test_b.py": {
    "manage.py": "",
    "tests/test_b.py": "def test_b(): ...",
    "tests/conftest.py": "def helper(): ...",
  },
  "python manage.py test shop.tests": { "manage.py": "", "shop/tests.py": "class A(TestCase): ..." },
  "python -m unittest test_a.py": { "setup.py": "", "test_a.py": "import unittest\nclass A(unittest.TestCase): ..." },
  "go test ./cart": { "go.mod": "", "cart/a_test.go": "package cart\nfunc TestA() {}" },
  "go test -tags=slow .": { "go.mod": "", "a_test.go": "//go:build slow\n\npackage cart\nfunc TestA() {}" },
  "cargo test": { "Cargo.toml": "", "tests/a.rs": "fn a() {}" },
  "mvn test -Dtest=ATest,BTest": {
    "pom.xml": "",
    "src/test/java/ATest.java": "class ATest {}",
    "src/test/java/BTest.java": "class BTest {}",
  },
  "./mvnw test -pl web -am -DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false -Dtest=ATest": {
    mvnw: "",
    "pom.xml": "<module>web</module>",
    "web/pom.xml": "",
    "web/src/test/java/ATest.java": "class ATest {}",
  },
  "./gradlew -p web test --tests '*ATest'": {
    gradlew: "",
    "web/build.gradle.kts": "",
    "web/src/test/kotlin/ATest.kt": "class ATest",
  },
  "sbt 'testOnly *ASpec'": { "build.sbt": "", "src/test/scala/ASpec.scala": "class ASpec" },
  "dotnet test Shop.Tests --filter 'FullyQualifiedName~CartTests'": {
    "Shop.Tests/Shop.Tests.csproj": "",
    "Shop.Tests/CartTests.cs": "class CartTests {}",
  },
  "bundle exec rspec spec/a_spec.rb": { Gemfile: "", "spec/a_spec.rb": "def a; end" },
  "vendor/bin/phpunit tests/ATest.php": { "composer.json": "", "tests/ATest.php": "<?php class ATest {}" },
  "vendor/bin/phpunit --filter ATest": {
    "composer.json": "",
    "phpunit.xml": "",
    "tests/ATest.php": "<?php class ATest {}",
  },
  "flutter test test/a_test.dart": { "pubspec.yaml": "sdk: flutter", "test/a_test.dart": "void main() {}" },
  "swift test": { "Package.swift": "", "Tests/ATests.swift": "class ATests {}" },
  "busted spec/a_spec.lua": { ".busted": "", "spec/a_spec.lua": "function a() end" },
};

test("each kind of project gets the command that runs its tests", async () => {
  const root = scratchRepository({ "README.md": "" });
  for (const [index, files] of Object.values(CASES).entries()) writeFiles(`${root}/p${index}`, files);
  const { review } = await refactorerAt(root, { env: SYNTAX_ONLY }).impact({ changed: true });
  const expected = Object.keys(CASES).map((command, index) => `(cd p${index} && ${command})`);
  expect(review?.testCommands.toSorted()).toEqual(expected.sort());
});
