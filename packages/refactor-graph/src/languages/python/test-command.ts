import type { FindTestCommand } from "../test-command.js";

const RUNNABLE = /(?:^|\/)(?:test[^/]*|[^/]*_test)\.py$/;
const SETTINGS = ["pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini", "setup.py", "requirements.txt"];
/** Other runners would pass such a file without running anything in it. */
const NEEDS_PYTEST = /^(?:async )?def test|^(?:import|from) pytest\b|^class Test\w*:/m;

export const testCommand: FindTestCommand = (test, read, isRoot) => {
  const settings = SETTINGS.flatMap((path) => read(path) ?? []);
  const isDjango = read("manage.py") !== undefined;
  if (!RUNNABLE.test(test) || (settings.length === 0 && !isDjango && !isRoot)) return undefined;
  const code = read(test) ?? "";
  if (!NEEDS_PYTEST.test(code) && !settings.some((text) => text.includes("pytest"))) {
    if (isDjango) return { program: ["python", "manage.py", "test"], selector: test.slice(0, -3).replaceAll("/", ".") };
    if (code.includes("unittest")) return { program: ["python", "-m", "unittest"], selector: test };
  }
  return { program: ["python", "-m", "pytest"], selector: test };
};
