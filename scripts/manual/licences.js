// The licences of all that is in a build. Vite lists what it has bundled beside each bundle.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/run.js';
import { escapeHtml } from './pages.js';

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Notice */

const BUNDLES = ['host', 'worker', 'page'];

/** What Vite does not see: the native module, a font taken by a style sheet, and fonts' own terms. */
const UNSEEN = [
  'better-sqlite3/LICENSE',
  '@fontsource-variable/inter/LICENSE',
  '@expo-google-fonts/eb-garamond/LICENSE_FONT',
  '@expo-google-fonts/noto-emoji/LICENSE_FONT',
];

/**
 * @param {string} path
 * @returns {string}
 */
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** @returns {Notice[]} */
function notices() {
  /** @type {Notice[]} */
  const bundled = BUNDLES.flatMap((bundle) => JSON.parse(read(`dist/${bundle}/licences.json`)));
  const unseen = UNSEEN.map((file) => {
    const { name, version, license } = JSON.parse(
      read(join('node_modules', file, '../package.json')),
    );
    return { name, version, identifier: license, text: read(`node_modules/${file}`).trim() };
  });
  /** @type {Map<string, Notice>} */
  const distinct = new Map(bundled.map((each) => [`${each.name}@${each.version}`, each]));
  for (const each of unseen) {
    const key = `${each.name}@${each.version}`;
    const texts = new Set([distinct.get(key)?.text, each.text].filter(Boolean));
    distinct.set(key, { ...each, text: [...texts].join('\n\n') });
  }
  return [...distinct.values()].sort((one, other) => one.name.localeCompare(other.name, 'en'));
}

/** @returns {{ title: string, html: string }} */
export function licencesPage() {
  const others = notices().map(({ name, version, identifier = 'see its text', text }) => {
    const heading = escapeHtml(`${name} ${version} · ${identifier}`);
    return text
      ? `<details><summary>${heading}</summary><pre>${escapeHtml(text)}</pre></details>`
      : `<p class="textless">${heading}, which comes with no licence file</p>`;
  });
  const html = `<h1>Licences</h1>
<pre>${escapeHtml(read('LICENSE'))}</pre>
<h2>What Dogger includes</h2>
<p>Each of these is built from its unchanged source, which is published on npm under the name and version given.
The source of resvg is <a href="https://github.com/yisibl/resvg-js" target="_blank">in its repository</a>, under the
<a href="https://mozilla.org/MPL/2.0/" target="_blank">Mozilla Public License 2.0</a>.
SQLite and Natural Earth’s coast are in the public domain. The licences of Electron and Chromium are installed with the desktop app, as
<code>LICENSE.electron.txt</code> and <code>LICENSES.chromium.html</code>.</p>
${others.join('\n')}`;
  return { title: 'Licences', html };
}
