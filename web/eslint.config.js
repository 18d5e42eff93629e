// It is run from the project's root, for all the JavaScript and TypeScript there.
// typescript-eslint cannot use TypeScript 7, so package.json gives it version 6 as `typescript`, and `tsc`
// comes from `@typescript/native`.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "tests/data", "web/dist", "web/generated", "web/test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { languageOptions: { globals: globals.browser } },
  { files: ["web/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["hosts/**", "tests/programs/**"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  // Playwright reads a fixture's needs from its pattern, even an empty one.
  { files: ["web/tests/**"], rules: { "no-empty-pattern": "off" } },
];
