import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "tests/releases/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Build elements with el(), so that text stays text." },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "TemplateLiteral TemplateLiteral", message: "The minifier corrupts these." },
      ],
    },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
