import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

const barImports = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});
const oneWay =
  'Imports run one way: board, trace, state, guards and actions, machines, host, everything else.';

export default defineConfig(
  { ignores: ['dist', 'reports', '.stryker-tmp'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  {
    files: ['{src,workbench/src}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['{src/react,workbench/src}/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['examples/**/*.jsx', 'examples/ui-test/screen.js'],
    languageOptions: {
      globals: Object.fromEntries(
        ['alert', 'document', 'fetch', 'location', 'MouseEvent', 'setInterval', 'URLSearchParams'].map(
          (name) => [name, 'readonly'],
        ),
      ),
    },
  },
  barImports(['src/board/**'], '^\\.\\./', oneWay),
  barImports(['src/trace/**'], '^\\.\\./(?!board/)', oneWay),
  barImports(['src/state/**'], '^\\.\\./(?!board/|trace/)', oneWay),
  barImports(['src/guards/**', 'src/actions/**'], '^\\.\\./(?!board/|trace/|state/)', oneWay),
  barImports(['src/machines/*'], '^\\.\\./(?!board/|trace/|state/|guards/|actions/)', oneWay),
  barImports(['src/machines/*/*'], '^\\.\\./\\.\\./(?!board/|trace/|state/|guards/|actions/)', oneWay),
  barImports(['src/host/*'], '^\\.\\./(?!board/|trace/|state/|guards/|actions/|machines/)', oneWay),
  barImports(['src/host/*/*'], '^\\.\\./\\.\\./(?!board/|trace/|state/|guards/|actions/|machines/)', oneWay),
  barImports(
    ['src/react/**'],
    '/(board|trace|state|guards|actions|machines|host)/',
    'The components are drawn from the root entry alone.',
  ),
  barImports(['workbench/src/**'], '/(src|dist)/', 'The workbench imports the public entries only.'),
  barImports(['test/oracle/**'], '^\\.\\./|^fitl-coup', 'The oracle shares nothing with the product.'),
);
