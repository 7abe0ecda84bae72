// The import rules of docs/architecture.md, as an ESLint rule.
import { isBuiltin } from 'node:module';
import { posix, relative, sep } from 'node:path';

const MIDDLE_LAYERS = ['store', 'diary', 'import'];

/**
 * What each part of the source may import, besides itself.
 * @type {Record<string, string[] | undefined>}
 */
const MAY_IMPORT = {
  shell: ['api', ...MIDDLE_LAYERS, 'engine', 'assets'],
  cli: ['api', ...MIDDLE_LAYERS, 'engine', 'assets', 'package.json'],
  api: [...MIDDLE_LAYERS, 'engine', 'assets', 'package.json'],
  store: ['engine', 'assets', 'migrations'],
  diary: ['engine', 'assets'],
  import: ['engine', 'assets'],
  engine: ['assets'],
};

const API_TYPES = 'electron/api/types.ts';
const RESOLVER = /^electron\/engine\/battles\/(steam|brick|frigate|skirmish|tabletop)\//;

/** @typedef {keyof typeof MESSAGES} Breach */
const MESSAGES = {
  direction: 'Imports run one way: shell, cli → api → store, diary, import → engine.',
  resolver: 'One resolver never imports another. Move what they share up into battles/.',
  electron: 'Only electron/shell/ imports electron.',
  sqlite: 'Only electron/store/ uses SQLite.',
  node: 'The engine and the page use nothing from Node.',
  page: `From outside renderer/, the page takes only icons, and \`import type\` from ${API_TYPES}.`,
};

/**
 * @param {string} path From the project's root.
 * @returns {string} A layer of electron/, or else the top folder.
 */
function partOf(path) {
  const [top = '', layer = ''] = path.split('/');
  return top === 'electron' ? layer : top;
}

/**
 * @param {string} part
 * @param {string} name
 * @returns {Breach | undefined}
 */
function packageBreach(part, name) {
  if (/^electron(\/|$)/.test(name) && part !== 'shell') return 'electron';
  if (name.startsWith('better-sqlite3') && part !== 'store') return 'sqlite';
  const fromNode = name.startsWith('node:') || isBuiltin(name);
  return fromNode && (part === 'engine' || part === 'renderer') ? 'node' : undefined;
}

/**
 * @param {string} importer
 * @param {string} target
 * @param {boolean} typesOnly
 * @returns {Breach | undefined}
 */
function fileBreach(importer, target, typesOnly) {
  const from = partOf(importer);
  const to = partOf(target);
  if (from === to) {
    const own = RESOLVER.exec(importer)?.[1];
    const other = RESOLVER.exec(target)?.[1];
    return own && other && own !== other ? 'resolver' : undefined;
  }
  if (from === 'renderer') {
    const allowed = target.startsWith('assets/icons/') || (target === API_TYPES && typesOnly);
    return allowed ? undefined : 'page';
  }
  return MAY_IMPORT[from]?.includes(to) ? undefined : 'direction';
}

/**
 * @typedef {import('eslint').Rule.Node & {
 *   source?: { value?: unknown } | null,
 *   importKind?: string,
 *   exportKind?: string,
 * }} Import
 */

/**
 * @param {string} root The project's folder.
 * @returns {import('eslint').Rule.RuleModule}
 */
export function importRule(root) {
  return {
    meta: { type: 'problem', schema: [], messages: MESSAGES },
    create(context) {
      const importer = relative(root, context.filename).replaceAll(sep, '/');

      /**
       * @param {Import} node
       * @param {boolean} typesOnly
       * @returns {void}
       */
      function check(node, typesOnly) {
        const name = node.source?.value;
        if (typeof name !== 'string') return;
        const breach = name.startsWith('.')
          ? fileBreach(importer, posix.join(posix.dirname(importer), name), typesOnly)
          : packageBreach(partOf(importer), name);
        if (breach) context.report({ node, messageId: breach });
      }

      return {
        /** @param {Import} node */
        'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'(node) {
          check(node, (node.importKind ?? node.exportKind) === 'type');
        },
        /** @param {Import} node */
        TSImportType(node) {
          check(node, true);
        },
      };
    },
  };
}
