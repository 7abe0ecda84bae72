// Everything that runs outside the page: the command and the desktop shell, the workers, or the benchmark.
import { defineConfig, type Plugin } from 'vite';

const HOSTS = {
  outDir: 'dist/host',
  input: {
    dogger: 'electron/cli/main.ts',
    shell: 'electron/shell/main.ts',
    simulator: 'electron/cli/simulator.ts',
  },
};
const OTHERS: Record<string, { outDir: string; input: Record<string, string> }> = {
  bench: { outDir: 'dist/bench', input: { main: 'test/bench/main.ts' } },
  worker: {
    outDir: 'dist/worker',
    input: {
      worker: 'electron/api/worker.ts',
      press: 'electron/api/share/press-worker.ts',
      checker: 'electron/api/backups/check-worker.ts',
    },
  },
};

/**
 * Each thread keeps a script's text, at two bytes a letter if any one is not Latin-1. `charset` spares
 * tagged templates. Ours are prose, which is read cooked, or patterns, in which an escape means the same.
 */
const oneByteText: Plugin = {
  name: 'one-byte-text',
  generateBundle(_, bundle) {
    const escaped = (letter: string): string =>
      `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code = file.code.replace(/[\u0100-\uffff]/g, escaped);
    }
  },
};

export default defineConfig(({ mode }) => {
  const { outDir, input } = OTHERS[mode] ?? HOSTS;
  // Unpacked from the desktop app's archive, a worker has no package.json to call it a module.
  const extension = mode === 'worker' ? 'mjs' : 'js';
  return {
    publicDir: false,
    plugins: [oneByteText],
    // pdfmake and pdfkit are CommonJS, and name these as they load.
    define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
    // Under Node, pdfkit's Unicode tables are a file beside their module. These are the same, inlined.
    resolve: { alias: { '#binary-trie': './binaryTrie.browser.js' } },
    ssr: {
      noExternal: true,
      external: ['electron', 'better-sqlite3', 'better-sqlite3-node20', '@playwright/test'],
    },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      license: { fileName: 'licences.json' },
      rolldownOptions: {
        input,
        // Chunks lie beside the entries, so that `../page` means the same from any of them.
        output: {
          charset: 'ascii',
          comments: { legal: true, annotation: false, jsdoc: false },
          chunkFileNames: `[name]-[hash].${extension}`,
          entryFileNames: `[name].${extension}`,
        },
      },
    },
  };
});
