/** The short notices on the plan of a frigate action. */
import type { Replay } from '../../../../electron/api/types.ts';
import { by, type Tag } from '../../plan/tags.ts';
import type { Picture } from '../../rules.ts';
import { bearingOf } from '../../shapes.ts';
import { counted } from '../../wording.ts';
import { headOf, inshoreAt, stateOf } from '../record.ts';
import { cargoOf, dice, groundingInWords, LOSSES, TASKS } from '../wording.ts';
import { boatLengthPx, boatsAt } from './boats.ts';
import type { Conning } from './conning.ts';
import type { Gunfire } from './gunfire.ts';

/** Room for the cross hairs that may lie on a target. */
const SIGHT_PX = 12;

export function foresightTags(
  { plot, ghost, prospect, risk }: Conning,
  replay: Replay,
  { plots }: Picture,
): Tag[] {
  const { groundingPct, missStaysPct, meets, shots } = prospect;
  const rollsAsARule = headOf(replay).inshore?.terms.sides?.[plot.ship.side]?.unbuoyed;
  const safe = risk?.why === 'in track' ? 'In the track' : 'No risk';
  const warnings = [
    groundingPct > 0 && groundingInWords(groundingPct),
    missStaysPct > 0 && `${Math.round(missStaysPct)}% to miss stays`,
    meets !== null && `Runs aboard ${replay.ships[meets]?.name ?? ''}`,
  ];
  return [
    ...warnings.flatMap((text) => (text ? { ...by(ghost, text, 'danger'), vital: true } : [])),
    ...(rollsAsARule && groundingPct === 0 && prospect.movedCm > 0
      ? [by(ghost, safe, 'safe')]
      : []),
    ...shots.flatMap(({ target, rake, dice: count }) => {
      const mark = plots[target];
      return mark && rake ? by(mark, `Would rake: ${dice(count)}`, 'fire') : [];
    }),
  ];
}

export function fireTags(gunfire: readonly Gunfire[]): Tag[] {
  return [...new Set(gunfire.map(({ target }) => target.place))].flatMap((place) => {
    const fires = gunfire.filter(({ target }) => target.place === place);
    const hits = fires.reduce((total, { volley }) => total + volley.hits, 0);
    const raked = fires.some(({ volley }) => volley.rake && volley.hits > 0) ? 'Raked: ' : '';
    if (!fires[0] || hits === 0) return [];
    const { ship, target } = fires[0];
    const tag = by(target, raked + counted(hits, 'hit'), ship.own ? 'own' : 'danger');
    return {
      ...tag,
      clearPx: target.lengthPx / 2 + SIGHT_PX,
      awayDeg: bearingOf(ship.at, target.at),
    };
  });
}

export function standingTags(replay: Replay, time: number, picture: Picture): Tag[] {
  const { plots, standings, turn, camera } = picture;
  const inshore = inshoreAt(replay, turn);
  const roll = inshore?.events.find((event) => event.kind === 'pilot won');
  const ships = plots.flatMap((plot): Tag[] => {
    const state = stateOf(standings[plot.place]);
    if (!state || plot.sight !== 'seen') return [];
    if (state.lost) return [by(plot, LOSSES[state.lost], 'plain')];
    const cargo = cargoOf(replay, turn, { ship: plot.place });
    if (roll?.ship === plot.place) return [by(plot, 'Wins the pilot', 'pilot')];
    return [
      ...(cargo.length > 0 ? [by(plot, cargo.join(', '), 'pilot')] : []),
      ...(state.inIrons ? [by(plot, 'In irons', 'plain')] : []),
      ...(inshore?.cablesParted.includes(plot.place) && !state.aground
        ? [by(plot, 'Adrift', 'plain')]
        : []),
    ];
  });
  /** Work that goes on is plain from its hawser or its line, so only a kedge is named after its first turn. */
  const said = new Set(
    inshoreAt(replay, Math.max(0, turn - 1))
      ?.boats.filter(({ working, task }) => working && task.kind !== 'kedge')
      .map(({ task }) => JSON.stringify(task)),
  );
  const boats = boatsAt(replay, time, camera).flatMap(({ shown, at }): Tag[] => {
    const cargo = cargoOf(replay, turn, { boat: shown.boat }).join(', ');
    const task = JSON.stringify(shown.task);
    const work = shown.working && !said.has(task) ? TASKS[shown.task.kind] : '';
    if (shown.working) said.add(task);
    const text =
      shown.state === 'lost' ? 'Boat lost' : cargo || (shown.hasParty ? 'Boarders' : work);
    return text
      ? [
          {
            text,
            tone: cargo ? 'pilot' : 'plain',
            about: at,
            clearPx: boatLengthPx(replay, camera) / 2 + 2,
          },
        ]
      : [];
  });
  return [...ships, ...boats];
}
