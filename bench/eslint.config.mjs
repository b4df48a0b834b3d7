import js from "@eslint/js";
import ts from "typescript-eslint";

export default [{ ignores: ["dist", ".venv"] }, js.configs.recommended, ...ts.configs.recommended];
