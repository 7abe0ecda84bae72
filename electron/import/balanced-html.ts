import { Parser } from 'htmlparser2';
import { Refusal } from '../engine/refusal.ts';

const MOST_ELEMENTS = 10_000;
const MOST_DEPTH = 100;
const ATTRIBUTES = ['alt', 'class', 'href', 'src', 'start', 'style', 'width'];

/**
 * The same HTML with every element closed, and bounded in size. A browser's way of mending unclosed
 * tags, and a walk through deep ones, both cost the square of their number.
 */
export function balancedHtml(html: string): string {
  const parts: string[] = [];
  let [elements, depth] = [0, 0];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (++elements > MOST_ELEMENTS || ++depth > MOST_DEPTH) {
          throw new Refusal(
            'That is more than one post. Select only its title and text, and copy again.',
          );
        }
        const kept = Object.entries(attributes)
          .filter(([key]) => ATTRIBUTES.includes(key))
          .map(([key, value]) => ` ${key}="${value.replaceAll('"', '&quot;')}"`);
        parts.push(`<${name}${kept.join('')}>`);
      },
      ontext(text) {
        parts.push(text.replaceAll('<', '&lt;'));
      },
      onclosetag(name) {
        depth--;
        // A browser takes this one for a second break.
        if (name !== 'br') parts.push(`</${name}>`);
      },
    },
    { decodeEntities: false },
  );
  parser.end(html);
  return parts.join('');
}
