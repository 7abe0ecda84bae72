import { parse as parseBBCode } from '@bbob/parser';
import MarkdownIt from 'markdown-it';
import { parse as parseHtml } from 'parse5';

/** What someone else's parser makes of a post: the words that it shows, and all that it obeys. */
export interface Reading {
  words: string;
  markup: string[];
}

/** Spacing is each format's own affair. */
export function unspaced(text: string): string {
  return text.replace(/[\s\p{Cc}\u200b]/gu, '');
}

interface HtmlNode {
  nodeName: string;
  value?: string;
  attrs?: { name: string; value: string }[];
  childNodes?: HtmlNode[];
}

export function nodesOf(html: string): HtmlNode[] {
  const walk = (node: HtmlNode): HtmlNode[] => [node, ...(node.childNodes ?? []).flatMap(walk)];
  return walk(parseHtml(html));
}

export function readHtml(html: string): Reading {
  const nodes = nodesOf(html);
  return {
    words: unspaced(nodes.map(({ value = '' }) => value).join('')),
    markup: nodes
      .filter(({ nodeName }) => !['#text', 'br'].includes(nodeName))
      .map(({ nodeName, attrs = [] }) => [nodeName, ...attrs.map(({ name }) => name)].join(' ')),
  };
}

const markdown = new MarkdownIt({ html: true });

/** It knows nothing of front matter, which must therefore be harmless as Markdown. */
export function readMarkdown(source: string): Reading {
  const [, matter = '', body = source] = /^(---\n[^]*?\n---\n)([^]*)$/.exec(source) ?? [];
  const { words, markup } = readHtml(markdown.render(body));
  return { words, markup: [...readHtml(markdown.render(matter)).markup, ...markup] };
}

const discord = new MarkdownIt({ html: true }).disable('entity');
/** Discord takes stars for emphasis anywhere, and CommonMark only beside a letter or a pause. */
const PAUSE = '⸮';

/** Discord's own marks are heeded after a backslash too, or are no part of CommonMark. */
export function readDiscord(message: string): Reading {
  const source = message.replaceAll('\u200b', PAUSE).replace(/^-# /gm, '- ');
  const { words, markup } = readHtml(discord.render(source));
  const pings = message.match(/@everyone|@here|<@[!&]?\d+>/g) ?? [];
  const others = message.replace(/\\./g, '.').replace(/```[^]*?```|`.*?`/g, '.');
  const found = others.match(/\|\||<#\d+>|<t:\d+|:[a-z]+:/g) ?? [];
  return { words: words.replaceAll(PAUSE, ''), markup: [...markup, ...pings, ...found] };
}

const TAGS = `b i u s - quote q code icode c list * img url size color table tr th td plain user
  spoiler o`.split(/\s+/);

type BBNode = string | { tag: string; content: BBNode[] | null };

/** A closing tag with nothing to close is a fault, though a parser may show it as text. */
export function readBBCode(post: string): Reading {
  const markup: string[] = [];
  const walk = (node: BBNode): string => {
    if (typeof node === 'string') return node;
    if (node.tag !== 'plain') markup.push(node.tag);
    return (node.content ?? []).map(walk).join('');
  };
  // phpBB needs a name straight after the bracket. This parser would take any character for one.
  const nodes = parseBBCode(post.replaceAll('[\u200b', '\0'), { onlyAllowTags: TAGS });
  const words = (nodes as BBNode[]).map(walk).join('').replaceAll('\0', '[');
  const open: string[] = [];
  for (const [tag, slash, name = ''] of post.matchAll(/\[(\/?)([a-z-]+)[\]=]/gi)) {
    if (!slash) open.push(name);
    else if (open.pop() !== name) markup.push(`stray ${tag}`);
  }
  return { words: unspaced(words), markup: [...markup, ...open.map((name) => `stray [${name}]`)] };
}

export function readXenForo(post: string): Reading {
  const { words, markup } = readBBCode(post);
  return { words, markup: [...markup, ...(post.match(/(?<!\[plain\])@/g) ?? [])] };
}

export function readBgg(post: string): Reading {
  return readBBCode(post.replace(/<[^ ][^]*/, ''));
}
