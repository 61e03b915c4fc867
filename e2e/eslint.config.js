import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["e2e/site", "e2e/test-results"] },
  typescript.configs.recommendedTypeChecked,
  {
    // A test that only wants the `lab` fixture's watch on the console takes it as `_`.
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_$" }] },
    languageOptions: { parserOptions: { project: "tsconfig.json", tsconfigRootDir: import.meta.dirname } },
  },
  // These stand inside the page as classic scripts, and so share its global scope.
  {
    files: ["static/failure.js", "static/one-file.js", "static/sandbox.js"],
    languageOptions: { sourceType: "script" },
  },
);
