import { ahead, roundPoint } from '../../plane.ts';
import type { SteamType } from '../../ships/ship-class.ts';
import { strengthOfType } from '../../tables/house-tables.ts';
import type { Warship } from '../events.ts';
import { classOf, namedOf } from '../force.ts';
import { newsOfSquare, receiveReport } from '../reports.ts';
import type { Flag } from '../scenario.ts';
import { isObscured, sceneAt } from '../scene.ts';
import { newsOf } from '../seams/news.ts';
import { enemyOf, flagOf, sideOf } from '../sides.ts';
import { signal } from '../signals.ts';
import type { Force, Touch } from '../state.ts';
import { gainTouch } from '../touch.ts';
import { tell, type Umpire } from '../umpire.ts';
import { offend } from './actions.ts';
import { drawFlag, drawLookout, drawVoyage, flagsOf, type Encounter } from './vessels.ts';

export function warshipOf(
  umpire: Umpire,
  encounter: Encounter,
  flag: Flag,
  ship: { name: string; classId: string },
): Warship {
  const { type, displacementT } = classOf(umpire, ship);
  const { courseDeg, destination } = drawVoyage(umpire, encounter, flag, true);
  return {
    name: ship.name,
    type,
    flag: flag.id,
    adjective: flag.adjective,
    tons: displacementT,
    courseDeg,
    destination,
  };
}

/** ENC-7: a navy that has no ship of that kind sends its nearest. */
function nearestKind(umpire: Umpire, { warships }: Flag, row: SteamType): Flag['warships'] {
  const { house } = umpire;
  const wanted = strengthOfType(house, house.readAs?.[row] ?? row);
  const gapOf = (ship: { classId: string }): number =>
    Math.abs(strengthOfType(house, classOf(umpire, ship).type) - wanted);
  const least = Math.min(...warships.map(gapOf));
  return warships.filter((ship) => gapOf(ship) === least);
}

/** ENC-7, ENC-8. */
export function meetNeutralWarship(umpire: Umpire, encounter: Encounter): void {
  const { tables, state, scenario } = umpire;
  const { force, scene, cup } = encounter;
  const { elevenIsBattleship, mistakenIdentity } = state.options;
  const kind = cup.read(
    elevenIsBattleship ? tables.neutralWarshipOptional : tables.neutralWarship,
  ).result;
  const navies = flagsOf(umpire, force, 'neutral').filter(({ warships }) => warships.length > 0);
  if (navies.length === 0) return;
  const flag = drawFlag(umpire, encounter, navies);
  const vessel = warshipOf(
    umpire,
    encounter,
    flag,
    cup.draw('ship', nearestKind(umpire, flag, kind)),
  );
  const mistaken =
    mistakenIdentity && cup.passes(tables.mistaken[isObscured(scene) ? 'obscured' : 'clear']);
  const { transmitting, heard } = newsOf(umpire).vesselSends(cup, tables, {
    allegiance: 'neutral',
    kind: 'warship',
    wireless: 'always',
  });
  if (heard) {
    const news = newsOfSquare(umpire, 'neutral cipher', null, scene.square, force);
    receiveReport(umpire, enemyOf(scenario, force.side).id, news);
  }

  const lookout = drawLookout(encounter);
  if (!mistaken) {
    const met = { force: namedOf(force), scene, vessel, lookout, transmitting };
    tell(umpire, [force.side], { kind: 'warship-met', allegiance: 'neutral', ...met }, cup.take());
    signal(umpire, force, 'meeting');
    return;
  }
  tell(umpire, [], { kind: 'neutral-mistaken', force: namedOf(force), vessel }, cup.take());
  gainTouch(umpire, force, {
    target: { stranger: vessel },
    ships: [{ type: vessel.type, count: 1 }],
    position: roundPoint(
      ahead(force.position, force.courseDeg + lookout.offBowDeg, scene.visibilityNm),
    ),
    courseDeg: vessel.courseDeg,
    transmitting,
  });
}

/** ENC-8: she is shown as hostile until challenged or fired on, and firing causes an incident. */
export function identifyStranger(
  umpire: Umpire,
  force: Force,
  touch: Touch,
  vessel: Warship,
): void {
  const { state, house } = umpire;
  const firedOn = touch.stance === 'fight';
  const opinion = firedOn && !state.options.noOpinion ? house.firingOnNeutralOpinion : 0;
  offend(umpire, force.side, flagOf(umpire, vessel.flag), opinion);
  state.touches = state.touches.filter((other) => other !== touch);
  const side = sideOf(state, force.side);
  side.reports = side.reports.filter(({ id }) => id !== touch.reportId);
  const scene = sceneAt(umpire, force.position);
  tell(umpire, [force.side], {
    kind: 'neutral-identified',
    force: namedOf(force),
    scene,
    vessel,
    firedOn,
    opinion,
  });
}
