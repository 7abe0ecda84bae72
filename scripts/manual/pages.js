// The README and docs/ as web pages. Each keeps its place, so that the links between them hold.
import MarkdownIt from 'markdown-it';

const markdown = new MarkdownIt({ html: true, typographer: true }).disable('replacements');
export const { escapeHtml } = markdown.utils;

export const LICENCES_PAGE = 'licences.html';
const OUTSIDE = /^[a-z]+:/;

/**
 * @param {string} link To a Markdown file, perhaps with an anchor. Any other is left as it is.
 * @returns {string}
 */
export function pageOf(link) {
  return link
    .replace(/(?<=^|\/)LICENSE$/, LICENCES_PAGE)
    .replace(/README\.md(?=#|$)/, 'index.html')
    .replace(/\.md(?=#|$)/, '.html');
}

/**
 * As GitHub names them, since the pages are written to be read there too.
 * @param {string} heading
 * @returns {string}
 */
function anchorOf(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

markdown.core.ruler.push('manual', ({ tokens }) => {
  /** @type {Map<string, number>} */
  const met = new Map();
  tokens.forEach((token, place) => {
    if (token.type === 'heading_open') {
      const anchor = anchorOf(tokens[place + 1]?.content ?? '');
      const earlier = met.get(anchor) ?? 0;
      met.set(anchor, earlier + 1);
      token.attrSet('id', earlier === 0 ? anchor : `${anchor}-${earlier}`);
    }
    // The security policy refuses the inline style that aligns a cell.
    const alignment = String(token.attrGet('style') ?? '').split(':')[1];
    if (alignment) token.attrs = [['class', alignment]];
    for (const link of token.children?.filter(({ type }) => type === 'link_open') ?? []) {
      const href = String(link.attrGet('href'));
      if (OUTSIDE.test(href)) link.attrSet('target', '_blank');
      else link.attrSet('href', pageOf(href));
    }
  });
});

/**
 * @param {string} source
 * @returns {{ title: string, html: string }}
 */
export function render(source) {
  return {
    title: /^# (.+)/m.exec(source)?.[1]?.replaceAll('`', '') ?? 'Dogger',
    html: markdown.render(source),
  };
}

/**
 * The first column of the README's table of pages.
 * @param {string} readme
 * @returns {{ title: string, page: string }[]}
 */
export function contentsOf(readme) {
  return [...readme.matchAll(/^\| \[(.+?)\]\((docs\/.+?)\)/gm)].map(
    ([, title = '', link = '']) => ({
      title,
      page: pageOf(link),
    }),
  );
}

/**
 * @param {string} page
 * @param {{ title: string, html: string }} body
 * @param {{ title: string, page: string }[]} contents
 * @returns {string}
 */
export function framed(page, { title, html }, contents) {
  const top = '../'.repeat(page.split('/').length - 1);
  const links = contents.map((entry) => {
    const current = entry.page === page ? ' aria-current="page"' : '';
    return `<a href="${top}${entry.page}"${current}>${escapeHtml(entry.title)}</a>`;
  });
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · The Dogger manual</title>
<link rel="icon" href="${top}dogger.svg">
<link rel="stylesheet" href="${top}manual.css">
<main>${html}</main>
<nav aria-label="Contents">${links.join('\n')}</nav>
</html>
`;
}
