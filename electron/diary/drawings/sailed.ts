import { format } from 'date-fns';
import type { Entry } from '../../engine/campaign/entry.ts';
import { UMPIRE } from '../../engine/campaign/role/books.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import { dateOf, dayOf, type Minute } from '../../engine/clock.ts';
import { counted } from '../numbers.ts';
import { listOf, plainText } from '../prose.ts';
import type { Leg, Mark, Reader, Sign, TrackChart } from './types.ts';
import { voyagesOf } from './voyages.ts';

const SIGN_OF: Partial<Record<Entry['kind'], Sign>> = {
  'battle-fought': 'battle',
  'convoy-attacked': 'battle',
  'convoy-beset': 'battle',
  'ship-lost': 'wreck',
  'mines-sighted': 'mines',
  'mine-struck': 'mines',
  'neutral-mined': 'mines',
  'civilian-dealt-with': 'prize',
  'prize-sent-in': 'prize',
  'enemy-sighted': 'sighting',
  'touch-lost': 'report',
  'report-received': 'report',
};

const WEIGHTY: readonly Sign[] = ['battle', 'wreck', 'mines', 'prize'];
/** A patrol's beat is shorter than this, and a passage is longer. */
const PASSAGE_NM = 120;
const MOST_FORCES_NAMED = 3;

function firstNameOf({ sides }: Scenario, forceId: string): string | null {
  return sides.flatMap(({ forces }) => forces).find(({ id }) => id === forceId)?.name ?? null;
}

/** The watch that ends at `to` is on the chart, and what happened at that minute is not. */
export function trackChartOf(
  entries: readonly Entry[],
  { from, to }: { from: Minute; to: Minute },
  { viewer, player, scenario }: Reader,
): TrackChart {
  const legs: Leg[] = [];
  const marks: Mark[] = [];
  for (const { at, turn, side, shared, kind, tracks, mark } of entries) {
    if (viewer === UMPIRE ? shared && side !== player : side !== viewer) continue;
    const own = viewer !== UMPIRE || side === player;
    if (mark && at >= from && at < to) {
      const { position, label } = mark;
      marks.push({ turn, at, own, sign: SIGN_OF[kind] ?? 'event', position, label });
    }
    if (tracks.length === 0 || at <= from || at > to) continue;
    const sideName = scenario.sides.find(({ id }) => id === side)?.name ?? '';
    for (const { forceId, name, points } of tracks) {
      const force = name ?? firstNameOf(scenario, forceId);
      legs.push({ turn, at, own, side: sideName, force, points });
    }
  }
  return { from, to, legs, marks };
}

/** A day of patrols on their beats has none, unless they fought or took something. */
export function isWorthAChart({ legs, marks }: TrackChart): boolean {
  if (legs.length === 0) return false;
  return (
    marks.some(({ sign }) => WEIGHTY.includes(sign)) ||
    voyagesOf(legs).some(({ spanNm }) => spanNm >= PASSAGE_NM)
  );
}

/** "29 April 1905", "28–30 April 1905" or "28 April – 3 May 1905". */
export function datesOf({ from, to }: Pick<TrackChart, 'from' | 'to'>): string {
  const until = Math.max(from, to - 1);
  const [first, last] = [dateOf(from), dateOf(until)];
  const end = format(last, 'd MMMM yyyy');
  if (dayOf(from) === dayOf(until)) return end;
  if (first.getFullYear() !== last.getFullYear()) return `${format(first, 'd MMMM yyyy')} – ${end}`;
  if (first.getMonth() !== last.getMonth()) return `${format(first, 'd MMMM')} – ${end}`;
  return `${first.getDate()}–${end}`;
}

/** "Track chart, 29 April 1905: Raiding Squadron and Bight Patrol". */
export function captionOf(chart: TrackChart): string {
  const voyages = voyagesOf(chart.legs);
  const all = voyages.flatMap(({ force }) => force ?? []);
  const names = all.slice(0, MOST_FORCES_NAMED - Number(voyages.length > MOST_FORCES_NAMED));
  const others = voyages.length - names.length;
  const title = `Track chart, ${datesOf(chart)}`;
  if (names.length === 0) return title;
  return `${title}: ${plainText(listOf([...names, others > 0 && counted(others, 'other force')]))}`;
}
