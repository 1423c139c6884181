import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import typescript from "typescript-eslint";

const tests = ["**/*.test.{ts,tsx}", "**/*.spec.ts", "**/test/**", "**/testing/**"];
const outsideTypeScriptProjects = ["**/*.{js,cjs}", "**/*.config.ts", "packages/core/*.ts"];
const assemblyScript = ["packages/core/kernel/**"];

export default defineConfig(
  globalIgnores(["**/dist", "**/generated", "**/test-results", "**/fixtures"]),
  js.configs.recommended,
  typescript.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true, extraFileExtensions: [".svelte"] },
    },
    rules: { eqeqeq: "error" },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ["**/*.{ts,tsx,svelte}"],
    ignores: tests,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: [...tests, ...outsideTypeScriptProjects, ...assemblyScript],
    extends: [typescript.configs.disableTypeChecked],
  },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
);
