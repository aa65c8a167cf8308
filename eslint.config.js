import js from "@eslint/js";
import globals from "globals";

const MARKUP = "/^(innerHTML|outerHTML|insertAdjacentHTML)$/";

export default [
  { ignores: ["frontend/dist/", ".venv/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-lines": ["error", 350],
      "no-eval": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `MemberExpression[property.name=${MARKUP}]`,
          message: "Build nodes with dom.js, so that users' text stays text.",
        },
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["frontend/build/*.js"], languageOptions: { globals: globals.node } },
];
