import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { blindBoard } from './scripts/lint/blind-board.js';
import { importRule } from './scripts/lint/imports.js';
import { pureEngine } from './scripts/lint/pure-engine.js';
import { seamsOnly } from './scripts/lint/seams.js';

const root = import.meta.dirname;

export default defineConfig(
  globalIgnores(['dist/', 'release/', 'test-results/', 'dev-library/']),
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: { eqeqeq: 'error' },
  },
  {
    name: 'launchers and configuration',
    files: ['**/*.js'],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  {
    name: 'source',
    files: ['{electron,renderer,scripts}/**/*.{ts,svelte}', '*.config.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: root,
        extraFileExtensions: ['.svelte'],
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // These walk every type that is assigned, which is slow. Dogger has no enums, and few classes.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    name: 'components',
    files: ['renderer/**/*.svelte'],
    extends: [svelte.configs.recommended],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    // svelte-check finds undefined names, and knows the DOM's types as well. There are no stores.
    rules: { 'no-undef': 'off', 'svelte/require-store-reactive-access': 'off' },
  },
  {
    // TypeScript starts afresh for each component, which takes minutes. svelte-check has their types.
    name: 'components, without types',
    files: ['renderer/**/*.svelte'],
    extends: [ts.configs.disableTypeChecked],
  },
  {
    name: 'layers',
    files: ['{electron,renderer}/**/*.{js,ts,svelte}'],
    plugins: { dogger: { rules: { imports: importRule(root) } } },
    rules: { 'dogger/imports': 'error' },
  },
  { name: 'engine', files: ['electron/engine/**/*.ts'], rules: pureEngine },
  {
    name: 'seams',
    files: ['electron/engine/**/*.ts'],
    ignores: ['electron/engine/campaign/seams/**'],
    rules: { 'no-restricted-syntax': [...pureEngine['no-restricted-syntax'], ...seamsOnly] },
  },
  { name: 'admiralty', files: ['electron/engine/admiralty/board/**/*.ts'], rules: blindBoard },
  {
    name: 'tests',
    files: ['test/**/*.ts'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
);
