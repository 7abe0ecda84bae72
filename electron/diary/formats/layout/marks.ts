import { plainRuns, type Run } from '../../rich-text.ts';
import { byLink, printable } from './runs.ts';

/** One dialect of Markdown, within a line. */
export interface Flavour {
  escaped: (text: string) => string;
  /** Null if this run cannot be set as code. */
  code: (run: Run) => string | null;
  link: (inner: string, href: string, words: string) => string;
  /** Something unseen, to stand between marks that would otherwise be misread. */
  joint: string;
}

/** Written text, with or without marks at its ends. */
interface Stretch {
  text: string;
  isMarked: boolean;
}

const PAUSE = /[ \p{P}]/u;
/** Discord looks for a list even at the start of emphasis. */
const LIST_MARKER = /^-(?= )|\.(?= )(?<=^\d+\.)/;

/** Emphasis may not begin or end with a space, so those are left outside it. */
function stretchesOf(run: Run, { escaped, code }: Flavour): Stretch[] {
  const stars = (run.bold ? '**' : '') + (run.italic ? '*' : '');
  const tildes = run.struck ? '~~' : '';
  const words = run.text.trim();
  if (!words || !(stars || tildes || run.code)) {
    return [{ text: escaped(run.text), isMarked: false }];
  }
  const from = run.text.indexOf(words);
  const inner =
    (run.code && code({ ...run, text: words })) ?? escaped(words).replace(LIST_MARKER, '\\$&');
  return [
    { text: run.text.slice(0, from), isMarked: false },
    { text: tildes + stars + inner + stars + tildes, isMarked: true },
    { text: run.text.slice(from + words.length), isMarked: false },
  ];
}

/** CommonMark takes stars for emphasis only if there is a letter within them or a pause without. */
function needsJoint(left: Stretch, right: Stretch): boolean {
  if (left.isMarked && right.isMarked) return true;
  if (left.isMarked) {
    return !PAUSE.test(right.text.charAt(0)) && !/[\p{L}\p{N}](\*+|~~)$/u.test(left.text);
  }
  if (!right.isMarked) return false;
  return !PAUSE.test(left.text.slice(-1)) && !/^(\*+|~~)[\p{L}\p{N}]/u.test(right.text);
}

function joined(stretches: readonly Stretch[], joint: string): string {
  let line = '';
  let last: Stretch | null = null;
  for (const stretch of stretches) {
    if (!stretch.text) continue;
    // "![" would make a picture of a link.
    const isPicture = last?.text.endsWith('!') && stretch.text.startsWith('[');
    if (last && (isPicture || needsJoint(last, stretch))) line += joint;
    line += stretch.text;
    last = stretch;
  }
  return line;
}

function lineOf(runs: readonly Run[], flavour: Flavour): string {
  const stretches = byLink(runs).flatMap(({ href, runs }) => {
    const within = runs.flatMap((run) => stretchesOf(run, flavour));
    if (!href) return within;
    const text = flavour.link(joined(within, flavour.joint), href, plainRuns(runs));
    return [{ text, isMarked: false }];
  });
  return joined(stretches, flavour.joint).trim();
}

/** Each line has its own marks, and begins no list, rule or heading. */
export function markedLines(runs: readonly Run[], flavour: Flavour): string[] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    const whole = printable(run.href ? run.text.replaceAll('\n', ' ') : run.text);
    for (const [index, text] of whole.split('\n').entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(text === run.text ? run : { ...run, text });
    }
  }
  return lines
    .map((line) =>
      lineOf(line, flavour)
        .replace(/^[-+=:]/, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2'),
    )
    .filter(Boolean);
}
