// How each client is run without a terminal, against the mock model, with its telemetry and update checks off.
import { fileURLToPath } from "node:url";
import type { Files } from "@neurospec/testing/project";
import type { Api } from "./mock-model.js";
import { chatCompletions, generateContent, responses } from "./model-apis.js";

export interface RealClient {
  /** Its name for `neurospec setup`. */
  id: string;
  api: Api;
  command: [string, ...string[]];
  /** The user's settings before `setup` runs, and the client's environment. */
  prepare(modelUrl: string): { home: Files; env: Record<string, string> };
}

const installed = (path: string) => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));

export const codex: RealClient = {
  id: "codex",
  api: responses,
  command: [process.execPath, installed("@openai/codex/bin/codex.js"), "exec", "go"],
  prepare(url) {
    const settings = `model = "mock"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false

[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
wire_api = "responses"
`;
    return { home: { ".codex/config.toml": settings }, env: {} };
  },
};

export const gemini: RealClient = {
  id: "gemini",
  api: generateContent,
  command: [process.execPath, installed("@google/gemini-cli/bundle/gemini.js"), "-m", "gemini-2.5-pro", "-p", "go"],
  prepare(url) {
    const settings = {
      security: { auth: { selectedType: "gemini-api-key" } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
    };
    const env = { GEMINI_API_KEY: "mock", GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_TRUST_WORKSPACE: "true" };
    return { home: { ".gemini/settings.json": JSON.stringify(settings) }, env };
  },
};

export const opencode: RealClient = {
  id: "opencode",
  api: chatCompletions,
  // Its install script would only link this binary.
  command: [installed(`opencode-linux-${process.arch}/bin/opencode`), "run", "go"],
  prepare(url) {
    const mock = { npm: "@ai-sdk/openai-compatible", options: { baseURL: `${url}/v1` }, models: { mock: {} } };
    const settings = { model: "mock/mock", provider: { mock }, autoupdate: false, share: "disabled" };
    const features = ["MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"];
    const off = Object.fromEntries(features.map((name) => [`OPENCODE_DISABLE_${name}`, "1"]));
    // It installs its plugin library at every start, and would retry for long.
    const env = { ...off, npm_config_offline: "true" };
    return { home: { ".config/opencode/opencode.json": JSON.stringify(settings) }, env };
  },
};
