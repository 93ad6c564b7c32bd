// `django.conf.settings` offers the upper-case variables of whichever settings module the project runs with.
import type { Name } from "../../languages/model/model.js";
import type { Source } from "./calls.js";

export const SETTING = "Django setting";
const SETTINGS_MODULE = /(?:^|\/)(?:\w*settings\w*|settings\/\w+)\.py$/;
const UPPER_CASE = /^[A-Z][A-Z\d_]*$/;

/** Marks the settings that a file declares, and gives the names by which it reads or overrides one. */
export function readSettings({ builder: { model, path, text } }: Source): Name[] {
  for (const declaration of SETTINGS_MODULE.test(path) ? model.declarations : []) {
    const { kind, scope, name } = declaration;
    if (kind === "variable" && scope === model.root && UPPER_CASE.test(name)) declaration.role = SETTING;
  }
  const hasSettings = /\bfrom django\.conf import [^\n]*\bsettings\b/.test(text);
  const isSetting = ({ form, receiver, text: word }: Name) =>
    receiver?.kind === "name" &&
    UPPER_CASE.test(word) &&
    (form === "argument"
      ? /^(?:override_)?settings$/.test(receiver.text)
      : hasSettings && receiver.text === "settings");
  return model.names.filter(isSetting);
}
