/** A day's chart and its battle reports. */
import type { Entry } from '../../engine/campaign/entry.ts';
import type { BattleRecord } from '../../engine/campaign/events.ts';
import { UMPIRE } from '../../engine/campaign/role/books.ts';
import type { Dispatch } from '../../engine/campaign/writing.ts';
import { DAY } from '../../engine/clock.ts';
import { battlePlanOf } from '../drawings/battle-plan.ts';
import { reportOf } from '../drawings/battle-report.ts';
import { deckSheetsOf } from '../drawings/deck-sheets.ts';
import { captionOf, isWorthAChart, trackChartOf } from '../drawings/sailed.ts';
import { hullSheetsOf } from '../drawings/skirmish/hull-sheets.ts';
import type { BattleReport, Reader, TrackChart } from '../drawings/types.ts';
import { timeOfDay } from '../numbers.ts';
import type { BattleLeaf, ChartLeaf } from './leaves.ts';
import type { Told } from './told.ts';

/** So near its paragraph that nothing comes between them unless the player puts it there. */
const REPORT_AFTER = 2 ** -24;
const CHART_AFTER = 2 * REPORT_AFTER;

/** Where the battles are to be had. A record is asked for only when its day is read. */
export interface Gallery {
  battle: (battleId: string, toldInTurn: number) => BattleRecord | null;
}

/** What is marked at the day's 24:00 is the day's own. */
export function sailedOn(day: number, entries: readonly Entry[], reader: Reader): TrackChart {
  const [from, to] = [day * DAY, (day + 1) * DAY];
  return { ...trackChartOf(entries, { from, to: to + 1 }, reader), to };
}

function isCharted({ mark, tracks }: Entry): boolean {
  return mark !== null || tracks.length > 0;
}

/** It follows the last thing that it shows. As the day goes on it moves on too, and keeps its ID. */
export function chartLeafOf(
  chart: TrackChart,
  { entries, told }: { entries: readonly Entry[]; told: readonly Told[] },
  lastTurn: number,
): ChartLeaf[] {
  const last = entries.findLast(isCharted);
  if (!last || !isWorthAChart(chart)) return [];
  const { at, turn } = last;
  const before = told.findLast((each) => each.at === at && each.entries.some(isCharted));
  const place = (before?.place ?? -1) + CHART_AFTER;
  const caption = captionOf(chart);
  return [
    { kind: 'chart', id: `${lastTurn}-chart`, at, turn, place, chart, caption, hidden: false },
  ];
}

function reportSoFar(
  { replay }: BattleRecord,
  dispatch: Dispatch,
  { viewer }: Reader,
): BattleReport | null {
  if (!replay) return null;
  const { title, adjectives, battleTurns } = dispatch;
  const soFar = { ...replay, turns: replay.turns.slice(0, battleTurns), rescues: [], ending: null };
  const side = replay.sides.findIndex((each) => each.side === dispatch.side);
  const plan = battlePlanOf(soFar, { side, umpire: viewer === UMPIRE }, { title, adjectives });
  const time = timeOfDay(plan.to);
  const decks = [
    ...deckSheetsOf(soFar, side, plan),
    ...hullSheetsOf(soFar, side, plan, () => viewer === UMPIRE),
  ];
  return {
    title: `${title}, at ${time}`,
    plan,
    planCaption: `The action as it stood at ${time}`,
    losses: [],
    ...(decks.length > 0 && { decks }),
  };
}

export function battleLeafOf(told: Told, gallery: Gallery, reader: Reader): BattleLeaf[] {
  const { at, turn, place, entries, dispatch } = told;
  const telling = dispatch ?? entries.find(({ kind }) => kind === 'battle-fought');
  const battleId = telling?.battleId;
  const record = battleId ? gallery.battle(battleId, telling.turn) : null;
  const report =
    record && (dispatch ? reportSoFar(record, dispatch, reader) : reportOf(record, reader));
  if (!battleId || !report) return [];
  const spot = { at, turn, place: place + REPORT_AFTER };
  return [{ kind: 'battle', id: `${told.id}.report`, ...spot, battleId, report, hidden: false }];
}
