import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/data/**"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // The page's scripts are joined into one, so they share their top-level names.
  { files: ["src/**"], languageOptions: { sourceType: "script" } },
  { files: ["tests/programs/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];
