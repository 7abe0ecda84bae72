import { plainRuns, type Run } from '../../rich-text.ts';

/** The zero-width space. It cannot be seen, and parts marks that would together mean something. */
export const UNSEEN = '\u200b';

/** How a format with opening and closing tags writes each style. */
export interface Tags {
  text: (text: string) => string;
  code: (text: string) => string;
  bold: (inner: string) => string;
  italic: (inner: string) => string;
  struck: (inner: string) => string;
  link: (inner: string, href: string, words: string) => string;
}

/** No format has a use for control characters, and some sites would drop them from between marks. */
export function printable(text: string): string {
  return text.replace(/\r\n|[^\P{Cc}\n\t]/gu, ' ');
}

/** Runs that meet and share a link, or the lack of one. */
export function byLink(runs: readonly Run[]): { href: string | undefined; runs: Run[] }[] {
  const groups: { href: string | undefined; runs: Run[] }[] = [];
  for (const run of runs) {
    const last = groups.at(-1);
    if (last && last.href === run.href) last.runs.push(run);
    else groups.push({ href: run.href, runs: [run] });
  }
  return groups;
}

/** An address with nothing in it that could end the markup around it. */
export function quietHref(href: string): string {
  return href.replace(/[[\]<>"|\\`]/g, (mark) => encodeURIComponent(mark));
}

/** A link where there can be none: its words, and then its address unless they are the same. */
export function linkInWords(inner: string, address: string, isSaid: boolean): string {
  return isSaid ? address : `${inner} (${address})`;
}

function styled(run: Run, tags: Tags): string {
  let inner = tags[run.code ? 'code' : 'text'](printable(run.text));
  for (const style of ['italic', 'bold', 'struck'] as const) {
    if (run[style]) inner = tags[style](inner);
  }
  return inner;
}

export function tagged(runs: readonly Run[], tags: Tags): string {
  return byLink(runs)
    .map(({ href, runs }) => {
      const inner = runs.map((run) => styled(run, tags)).join('');
      return href ? tags.link(inner, href, plainRuns(runs)) : inner;
    })
    .join('');
}

/** Puts a list's marker or a quotation's before the first line, and its indent before the rest. */
export function indented(text: string, first: string, rest = ' '.repeat(first.length)): string {
  return first + text.replaceAll('\n', `\n${rest}`);
}
