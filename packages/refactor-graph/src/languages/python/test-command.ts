import type { FindTestCommand } from "../test-command.js";

const RUNNABLE = /(?:^|\/)(?:test[^/]*|[^/]*_test)\.py$/;
const SETTINGS = ["pytest.ini", "pyproject.toml", "setup.cfg", "tox.ini", "setup.py", "requirements.txt"];

export const testCommand: FindTestCommand = (test, read) => {
  if (!RUNNABLE.test(test)) return undefined;
  const settings = SETTINGS.flatMap((path) => read(path) ?? []);
  const namesPytest = settings.some((text) => text.includes("pytest"));
  if (!namesPytest && read("manage.py") !== undefined)
    return { program: ["python", "manage.py", "test"], selector: test.slice(0, -3).replaceAll("/", ".") };
  return settings.length > 0 ? { program: ["python", "-m", "pytest"], selector: test } : undefined;
};
