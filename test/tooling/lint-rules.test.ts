import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../scripts/setup/run.js';

// The project's own configuration, less the rules that need the file to exist on disk.
const eslint = new ESLint({ cwd: ROOT, overrideConfig: [ts.configs.disableTypeChecked] });

/** For the import rule, which of its messages; for any other rule, its name. */
async function complaints(filePath: string, code: string): Promise<unknown[]> {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages
    .filter(({ ruleId }) => ruleId !== '@typescript-eslint/no-unused-vars')
    .map(({ ruleId, messageId, message }) =>
      ruleId === 'dogger/imports' ? messageId : (ruleId ?? message),
    );
}

describe('imports run one way', () => {
  const LAYERS = [['shell', 'cli'], ['api'], ['store', 'diary', 'import'], ['engine']];
  const ranked = LAYERS.flatMap((names, depth) => names.map((name) => ({ name, depth })));
  const pairs = ranked.flatMap((from) =>
    ranked.map((to) => [from.name, to.name, from === to || from.depth < to.depth] as const),
  );

  test.each(pairs)('%s importing %s is allowed: %s', async (from, to, allowed) => {
    const found = await complaints(`electron/${from}/a.ts`, `import { b } from '../${to}/b.ts';`);
    expect(found).toEqual(allowed ? [] : ['direction']);
  });

  test.each([
    `import type { B } from '../../store/b.ts';`,
    `export { b } from '../../store/b.ts';`,
    `export * from '../../store/b.ts';`,
    `await import('../../store/b.ts');`,
    `type B = import('../../store/b.ts').B;`,
    `import '../dice/../../store/b.ts';`,
    `import '../../../renderer/b.ts';`,
    `import '../../../test/b.ts';`,
  ])('the engine may not say %s', async (code) => {
    expect(await complaints('electron/engine/chart/a.ts', code)).toContain('direction');
  });
});

describe('resolvers', () => {
  const RESOLVERS = ['steam', 'brick', 'frigate', 'skirmish', 'tabletop'];

  test.each(RESOLVERS)('%s imports itself and what is shared, and no other', async (own) => {
    const file = `electron/engine/battles/${own}/a.ts`;
    expect(await complaints(file, `import '../contact.ts';`)).toEqual([]);
    for (const other of RESOLVERS) {
      const found = await complaints(file, `import '../${other}/b.ts';`);
      expect(found).toEqual(other === own ? [] : ['resolver']);
    }
  });
});

describe('who may import what', () => {
  test.each([
    ['electron/shell/a.ts', `import { app } from 'electron';`, []],
    ['electron/cli/a.ts', `import { app } from 'electron';`, ['electron']],
    ['electron/api/a.ts', `import { app } from 'electron/main';`, ['electron']],
    ['renderer/a.ts', `import { ipcRenderer } from 'electron';`, ['electron']],
    ['electron/store/a.ts', `import type Database from 'better-sqlite3';`, []],
    ['electron/engine/a.ts', `import Database from 'better-sqlite3';`, ['sqlite']],
    ['electron/store/a.ts', `import sql from '../../migrations/001-a.sql?raw';`, []],
    ['electron/engine/a.ts', `import sql from '../../migrations/001-a.sql?raw';`, ['direction']],
    ['electron/engine/a.ts', `import a from '../../assets/a.json' with { type: 'json' };`, []],
    ['electron/store/a.ts', `import 'node:fs';`, []],
    ['electron/engine/a.ts', `import 'node:fs';`, ['node']],
    ['electron/engine/a.ts', `import 'crypto';`, ['node']],
    ['renderer/a.ts', `import 'node:fs';`, ['node']],
    ['renderer/a.ts', `import type { A } from '../electron/api/types.ts';`, []],
    ['renderer/a.ts', `import { A } from '../electron/api/types.ts';`, ['page']],
    ['renderer/a.ts', `import { type A } from '../electron/api/types.ts';`, ['page']],
    ['renderer/a.ts', `import type { A } from '../electron/engine/plane.ts';`, ['page']],
    ['renderer/a.ts', `import a from '../assets/scenarios/a.json';`, ['page']],
    ['renderer/a.ts', `import icon from '../assets/icons/dogger.svg';`, []],
    ['renderer/A.svelte', `<script lang="ts">import '../electron/api/a.ts';</script>`, ['page']],
  ])('%s: %s', async (file, code, expected) => {
    expect(await complaints(file, code)).toEqual(expected);
  });
});

describe('the engine is pure', () => {
  test.each([
    ['Math.random()', 'no-restricted-properties'],
    ['Date.now()', 'no-restricted-properties'],
    ['new Date()', 'no-restricted-syntax'],
    ['new UTCDate()', 'no-restricted-syntax'],
    ['Date()', 'no-restricted-syntax'],
    ['async (): Promise<void> => {}', 'no-restricted-syntax'],
    ['Promise.resolve()', 'no-restricted-globals'],
    ['performance.now()', 'no-restricted-globals'],
    ['crypto.randomUUID()', 'no-restricted-globals'],
    ['process.env', 'no-restricted-globals'],
    ['globalThis.process', 'no-restricted-globals'],
    ['document.title', 'no-restricted-globals'],
  ])('%s is refused there, and only there', async (expression, rule) => {
    const code = `const a = ${expression};`;
    expect(await complaints('electron/engine/a.ts', code)).toEqual([rule]);
    expect(await complaints('electron/store/a.ts', code)).toEqual([]);
  });

  test.each(['new Date(0)', 'Math.round(1.5)', 'structuredClone({})'])(
    '%s is fine',
    async (expression) => {
      expect(await complaints('electron/engine/a.ts', `const a = ${expression};`)).toEqual([]);
    },
  );
});

test('a function needs a return type in the source, but not in a test', async () => {
  const code = 'export function one() { return 1; }';
  expect(await complaints('electron/api/a.ts', code)).toEqual([
    '@typescript-eslint/explicit-function-return-type',
  ]);
  expect(await complaints('test/a.test.ts', code)).toEqual([]);
});

describe('only a seam knows which age it is', () => {
  test.each([
    `world.scenario.seams?.supply === 'coal';`,
    `const { seams } = scenario;`,
    `dateOf(now).getFullYear() < 1850;`,
    `year === 1808;`,
    `scenario.id === 'breakout';`,
    `id !== 'gunboat-war-1808';`,
    `world.scenario.id.startsWith('gunboat');`,
    `scenario.period !== undefined;`,
    `words.voice === 'sail';`,
  ])('%s', async (code) => {
    const inRule = await complaints('electron/engine/campaign/a.ts', code);
    const inSeam = await complaints('electron/engine/campaign/seams/a.ts', code);
    expect(inRule).toContain('no-restricted-syntax');
    expect(inSeam).not.toContain('no-restricted-syntax');
  });
});
