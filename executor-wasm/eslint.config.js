import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "max-len": ["error", 120] } },
  { files: ["web/*.js", "web/page/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node and hand small functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
