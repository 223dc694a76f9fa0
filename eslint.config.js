import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
    js.configs.recommended,
    {
        files: ["app/web/**/*.ts"],
        extends: [typescript.configs.strictTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
            "no-control-regex": "off",
        },
    },
    {
        // Tests run in Node.js, and hand functions to the page.
        files: ["tests/**/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
);
