/** The short notices on the plan of a skirmish. */
import type { Replay, SkirmishProspect } from '../../../../electron/api/types.ts';
import { BEARING_PX, handleBeyond } from '../../orders/handle.ts';
import type { Orders } from '../../orders/orders.svelte.ts';
import type { Box } from '../../plan/plotting.ts';
import { by, type Tag, type Tone } from '../../plan/tags.ts';
import type { Picture } from '../../rules.ts';
import { apart, toward } from '../../shapes.ts';
import { turnAt } from '../../timeline.ts';
import { counted, nameOf } from '../../wording.ts';
import { spotOf } from '../deck/of-ship.ts';
import {
  areRaking,
  headOf,
  hitsIn,
  isAble,
  pieceOf,
  shipStateAt,
  STEPS,
  turnOf,
  type Man,
} from '../record.ts';
import { helmInWords, LOSSES, manInWords, sinkingInWords } from '../wording.ts';
import { onTable, poseAtStep, type TableTop } from './table-top.ts';

const HANDLE = { halfWidth: 14, halfHeight: 12 };

/** What the move risks, as a few words for each thing. */
export function warningsOf(
  replay: Replay,
  { stoppedBy, shoal, grapple }: SkirmishProspect,
): string[] {
  return [
    stoppedBy === 'shore' && 'The shore brings her up',
    typeof stoppedBy === 'number' &&
      stoppedBy !== grapple?.ship &&
      `Runs aboard ${nameOf(replay, stoppedBy)}`,
    shoal !== null && `${Math.round(shoal.chancePct)}% to ground`,
  ].filter((warning) => warning !== false);
}

export function foresightTags(replay: Replay, prospect: SkirmishProspect, top: TableTop): Tag[] {
  const { manner, runCm, grapple, ship } = prospect;
  const { position, courseDeg } = poseAtStep(prospect, STEPS);
  const clearPx = (pieceOf(replay, ship)?.beamCm ?? 0) * top.pxPerCm * 0.6;
  const atEnd = (text: string, tone: Tone): Tag => ({
    text,
    tone,
    about: top.at(position),
    clearPx,
    awayDeg: courseDeg + 90,
  });
  return [
    ...(grapple ? [atEnd(`${Math.round(grapple.chancePct)}% to grapple`, 'fire')] : []),
    ...warningsOf(replay, prospect).map((text) => ({ ...atEnd(text, 'danger'), vital: true })),
    ...(manner === 'sailing' ? [atEnd(helmInWords(runCm, headOf(replay).changeCm), 'pilot')] : []),
  ];
}

export function standingTags(replay: Replay, { plots, turn }: Picture, men: readonly Man[]): Tag[] {
  return plots.flatMap((plot): Tag[] => {
    const state = shipStateAt(replay, plot.place, turn);
    if (!state || plot.sight !== 'seen') return [];
    if (state.sinksIn !== null && state.lost !== 'sunk') {
      return [{ ...by(plot, sinkingInWords(state.sinksIn), 'danger'), vital: true }];
    }
    const fighting = men.filter((man) => man.on === plot.place && isAble(man));
    const strangers = fighting.filter(({ side }) => side !== plot.ship.side).length;
    if (strangers > 0 && strangers < fighting.length) {
      return [
        by(plot, `${counted(strangers, 'boarder')} against ${fighting.length - strangers}`, 'fire'),
      ];
    }
    if (state.lost) return [by(plot, LOSSES[state.lost], 'plain')];
    const swing = `Swinging: ${Math.abs(state.swung)} of ${headOf(replay).swingTurns} turns`;
    return state.swung === 0 ? [] : [by(plot, swing, 'plain')];
  });
}

export function fireTags(replay: Replay, { plots, turn }: Picture): Tag[] {
  const { shots } = turnOf(turnAt(replay, turn));
  return plots.flatMap((plot) => {
    const taken = shots.filter(({ target, hit }) => hit && target === plot.place);
    if (taken.length === 0 || plot.sight !== 'seen') return [];
    const raked = areRaking(taken) ? 'Raked: ' : '';
    return by(plot, raked + counted(hitsIn(taken), 'hit'), plot.own ? 'danger' : 'own');
  });
}

export function nameTags(man: Man | undefined, { plots }: Picture, top: TableTop): Tag[] {
  const plot = plots[man?.on ?? -1];
  const at = man && (plot ? onTable(top.poseOf(plot.pose), spotOf(man)) : man.water?.position);
  if (!man || !at) return [];
  return [
    {
      text: manInWords(man),
      tone: 'plain',
      about: top.at(at),
      clearPx: 8 + 2 * top.pxPerCm,
      awayDeg: 0,
      vital: true,
    },
  ];
}

/** The handle and the written course, which the notices keep clear of. */
export function helmBoxes(
  orders: Orders,
  prospect: SkirmishProspect,
  { plots }: Picture,
  top: TableTop,
): Box[] {
  const [helm, plot] = [orders.layout?.helm, plots[prospect.ship]];
  if (!helm || !plot) return [];
  const outPx = handleBeyond(
    apart(plot.at, top.at(poseAtStep(prospect, STEPS).position)),
    plot.lengthPx,
  );
  return [0, BEARING_PX].map((px) => ({
    ...toward(plot.at, orders.valueOf(helm), outPx + px),
    ...HANDLE,
  }));
}
