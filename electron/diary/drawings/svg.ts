import { escapeUTF8 } from 'entities';
import type { Drawing, Shape } from './types.ts';

/** XML has no way to write these, not even as references. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function openingOf({ tag, attributes }: Shape): string {
  let opening = `<${tag}`;
  for (const [name, value] of Object.entries(attributes)) {
    opening += ` ${name}="${escapeUTF8(String(value))}"`;
  }
  return opening;
}

/** A tag at a time, since the chart of a long war runs to megabytes. */
export function* markupOf(child: Shape | string): Generator<string> {
  if (typeof child === 'string') yield escapeUTF8(child.replace(NOT_XML, ' '));
  else if (!child.children) yield `${openingOf(child)}/>`;
  else {
    yield `${openingOf(child)}>`;
    for (const each of child.children) yield* markupOf(each);
    yield `</${child.tag}>`;
  }
}

/** It stands as a file, or inside a page of HTML. */
export function svgOf({ root }: Drawing): string {
  return [...markupOf(root)].join('');
}
