import { format } from 'date-fns';
import { DAY, dateOf } from '../../engine/clock.ts';
import { timeOfDay } from '../numbers.ts';
import { boxAt } from './box.ts';
import { LONGEST_TIMED_MIN, type Layer } from './chart-tracks.ts';
import type { Frame } from './frame.ts';
import { INK } from './ink.ts';
import { brief, type Lettering } from './lettering.ts';
import { SIGN_STYLES } from './signs.ts';
import { SIGNS, type Mark, type Sign, type TrackChart } from './types.ts';

const MOST_LABELS = 20;
/** Passing ships are worth their place on a chart of a few days. */
const LONGEST_WITH_EVENTS_MIN = 5 * DAY;

function signsFor(minutes: number): readonly Sign[] {
  if (minutes <= LONGEST_WITH_EVENTS_MIN) return SIGNS;
  const lesser: Sign[] = minutes <= LONGEST_TIMED_MIN ? ['event'] : ['event', 'report'];
  return SIGNS.filter((sign) => !lesser.includes(sign));
}

/** The weightiest first. A long chart leaves out passing ships, and a longer one rumours too. */
export function marksOf({ from, to, marks }: TrackChart, stepped: boolean): Mark[] {
  const signs = stepped ? SIGNS : signsFor(to - from);
  return marks
    .filter(({ sign }) => signs.includes(sign))
    .sort((a, b) => SIGNS.indexOf(a.sign) - SIGNS.indexOf(b.sign));
}

/** Takes room for each sign that a weightier one does not cover. */
export function marksWithRoom(marks: readonly Mark[], frame: Frame, lettering: Lettering): Mark[] {
  return marks.filter(({ position, sign }) => {
    const { sizePx } = SIGN_STYLES[sign];
    const isClear = lettering.isFree(boxAt(frame.px(position), sizePx / 3));
    if (isClear) lettering.reserve(boxAt(frame.px(position), sizePx));
    return isClear;
  });
}

/** Over several days the key says what a common sign is, and its label only when. */
function wordsOf({ at, sign, label }: Mark, { from, to }: TrackChart): string | null {
  // A battle is logged when it ends, and marked where it began.
  if (to - from <= DAY)
    return sign === 'battle' ? brief(label) : `${timeOfDay(at)} ${brief(label)}`;
  if (sign === 'report' || (sign === 'sighting' && to - from > LONGEST_TIMED_MIN)) return null;
  const date = format(dateOf(at), 'd MMM');
  return ['battle', 'sighting', 'prize'].includes(sign) ? date : `${brief(label)}, ${date}`;
}

export function labelsOf(
  marks: readonly Mark[],
  chart: TrackChart,
  { frame, lettering }: { frame: Frame; lettering: Lettering },
): Layer[] {
  const labels: Layer[] = [];
  for (const mark of marks) {
    if (labels.length >= MOST_LABELS) break;
    const { turn, sign, own, position } = mark;
    const text = wordsOf(mark, chart);
    if (text === null) continue;
    const bold = sign === 'battle';
    const words = { text, sizePx: bold ? 13.5 : 12.5, ink: own ? INK.text : INK.enemy, bold };
    const gapPx = SIGN_STYLES[sign].sizePx / 2 + 3;
    labels.push({ turn, shapes: lettering.beside(frame.px(position), words, { gapPx }) });
  }
  return labels;
}
