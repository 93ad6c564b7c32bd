// The registry. A new framework is a folder beside this file and one entry here.
import type { Framework } from "./framework.js";
import { moduleMocks } from "./module-mocks/module-mocks.js";
import { pytest } from "./pytest/pytest.js";

export const FRAMEWORKS: Framework[] = [moduleMocks, pytest];
