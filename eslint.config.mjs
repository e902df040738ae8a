import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const shipped = "*/src/main/resources/**/*.js";
const shippedForNode = [
  "framework/src/main/resources/dev/cathode/app/**/*.js",
  "vscode-support/src/main/resources/**/bridge/**/*.js",
  "vscode-support/src/main/resources/**/launch/**/*.js",
];

export default defineConfig(
  globalIgnores(["**/target/"]),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs" } },
  { files: [shipped], ignores: shippedForNode, languageOptions: { globals: globals.browser } },
  { files: shippedForNode, languageOptions: { globals: globals.node } },
  {
    // Samples and fixtures keep main-process, extension and page scripts side by side.
    ignores: [shipped],
    languageOptions: {
      globals: { ...globals.node, ...globals.browser, acquireVsCodeApi: "readonly" },
    },
    rules: { "no-redeclare": ["error", { builtinGlobals: false }] },
  },
);
