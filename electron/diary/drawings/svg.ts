import { escapeUTF8 } from 'entities';
import type { Drawing, Shape } from './types.ts';

/** XML has no way to write these, not even as references. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function markupOf(child: Shape | string): string {
  if (typeof child === 'string') return escapeUTF8(child.replace(NOT_XML, ' '));
  const { tag, attributes, children } = child;
  let opening = `<${tag}`;
  for (const [name, value] of Object.entries(attributes)) {
    opening += ` ${name}="${escapeUTF8(String(value))}"`;
  }
  return children ? `${opening}>${children.map(markupOf).join('')}</${tag}>` : `${opening}/>`;
}

/** It stands as a file, or inside a page of HTML. */
export function svgOf({ root }: Drawing): string {
  return markupOf(root);
}
