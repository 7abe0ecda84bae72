// Writes the manual that the app shows, into the built page's folder.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { ROOT } from '../setup/run.js';
import { licencesPage } from './licences.js';
import { contentsOf, framed, LICENCES_PAGE, pageOf, render } from './pages.js';

const OUT = join(ROOT, 'dist/page/manual');
const FONTS = 'node_modules/@fontsource-variable/eb-garamond/files';
const FURNITURE = [
  'scripts/manual/manual.css',
  'assets/icons/dogger.svg',
  `${FONTS}/eb-garamond-latin-wght-normal.woff2`,
  `${FONTS}/eb-garamond-latin-wght-italic.woff2`,
];

const contents = [
  { title: 'Dogger', page: pageOf('README.md') },
  ...contentsOf(readFileSync(join(ROOT, 'README.md'), 'utf8')),
  { title: 'Licences', page: LICENCES_PAGE },
];

/**
 * @param {string} page
 * @param {{ title: string, html: string }} body
 * @returns {void}
 */
function write(page, body) {
  mkdirSync(dirname(join(OUT, page)), { recursive: true });
  writeFileSync(join(OUT, page), framed(page, body, contents));
}

const docs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' });
rmSync(OUT, { recursive: true, force: true });
write(LICENCES_PAGE, licencesPage());
for (const file of FURNITURE) cpSync(join(ROOT, file), join(OUT, basename(file)));
for (const file of ['README.md', ...docs.map((name) => `docs/${name.replaceAll(sep, '/')}`)]) {
  if (file.endsWith('.md')) write(pageOf(file), render(readFileSync(join(ROOT, file), 'utf8')));
  else if (/\.(png|svg)$/.test(file)) cpSync(join(ROOT, file), join(OUT, file));
}
