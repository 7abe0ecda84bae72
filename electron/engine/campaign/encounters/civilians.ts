import type { CivilianKind, VesselRow } from '../../tables/encounter-tables.ts';
import { ACTIONS, type Action } from '../../tables/house-tables.ts';
import type { Civilian, Decider } from '../events.ts';
import { classOf, namedOf, touchesOf } from '../force.ts';
import type { Question } from '../questions.ts';
import { newsOfSquare, receiveReport } from '../reports.ts';
import type { Meeting } from '../scenario.ts';
import { isPlayers } from '../role/command.ts';
import { newsOf } from '../seams/news.ts';
import { briefOf, enemyOf, sideOf } from '../sides.ts';
import { signal } from '../signals.ts';
import type { Force } from '../state.ts';
import { ask, tell, type Umpire } from '../umpire.ts';
import { dealWith, priceOf, titleOf } from './actions.ts';
import type { Waters } from './square.ts';
import { civilianFlag, drawCivilian, drawLookout, type Encounter } from './vessels.ts';

interface Dealing {
  action: Action;
  by: Decider;
}

/** ENC-11: an enemy fishing boat is another matter when she comes close to our own shore. */
function meetingOf({ allegiance, kind }: Civilian, { ownCoast }: Waters): Meeting {
  if (allegiance === 'own' || allegiance === 'allied') return 'friendly';
  if (kind === 'merchantman' || kind === 'liner') return `${allegiance} steamer`;
  if (allegiance === 'hostile' && ownCoast) return 'hostile fishing boat inshore';
  return `${allegiance} fishing boat`;
}

export function meetCivilian(
  umpire: Umpire,
  encounter: Encounter,
  row: VesselRow & { kind: CivilianKind },
): void {
  const { force, scene, waters, cup } = encounter;
  const flag = civilianFlag(umpire, encounter, row.allegiance);
  const { vessel, passageHours } = drawCivilian(umpire, encounter, row.kind, flag);
  const { transmitting, heard } = newsOf(umpire).vesselSends(cup, umpire.tables, {
    ...row,
    allegiance: vessel.allegiance,
  });
  const met = {
    force: namedOf(force),
    scene,
    vessel,
    lookout: drawLookout(encounter),
    transmitting,
  };
  const meeting = meetingOf(vessel, waters);
  const settled = settledBeforehand(umpire, force, meeting);
  const isNoMatter = !transmitting || force.operation === null;
  const unremarked = umpire.scenario.scope === 'war' && settled?.action === 'pass' && isNoMatter;
  const routine = force.operation === null && force.pool === null;
  tell(umpire, [force.side], { kind: 'civilian-met', unremarked, routine, ...met }, cup.take());
  if (heard) {
    const news = newsOfSquare(umpire, 'civilian wireless', titleOf(vessel), scene.square, force);
    receiveReport(umpire, enemyOf(umpire.scenario, force.side).id, news);
  }

  const { action, by } = settled ?? putToPlayer(umpire, encounter, { meeting, ...met });
  dealWith(umpire, encounter, { vessel, passageHours, action, by });
  if (meeting !== 'friendly') signal(umpire, force, 'meeting');
}

/** ENC-11: colliers stop nobody, nor does a force that is engaging the enemy or running from him. */
function mayBoard(umpire: Umpire, force: Force): boolean {
  const isPressed = touchesOf(umpire.state, force).some(({ stance }) => stance !== 'hold on');
  return !isPressed && force.ships.some((ship) => classOf(umpire, ship).type !== 'collier');
}

/** ENC-11, FOR-6: standing orders settle routine meetings, and routine duty runs itself. */
function settledBeforehand(umpire: Umpire, force: Force, meeting: Meeting): Dealing | null {
  const { state, scenario } = umpire;
  const standing = isPlayers(umpire, force)
    ? sideOf(state, force.side).standingOrders[meeting]
    : 'ask';
  const isBoarding = standing !== 'ask' && standing !== 'pass' && standing !== 'avoid';
  if (isBoarding && !mayBoard(umpire, force)) return { action: 'pass', by: 'captain' };
  if (standing !== 'ask') return { action: standing, by: 'standing order' };
  if (isPlayers(umpire, force) && force.operation !== null) return null;
  const busy = touchesOf(state, force).length > 0;
  return { action: busy ? 'pass' : briefOf(scenario, force.side).doctrine[meeting], by: 'captain' };
}

function putToPlayer(
  umpire: Umpire,
  { force, cup }: Encounter,
  met: Omit<Question & { kind: 'civilian' }, 'kind' | 'choices'>,
): Dealing {
  const choices = ACTIONS.map((choice) => ({
    choice,
    cost: priceOf(umpire, force.side, choice, met.vessel),
  }));
  const { choice, always } = ask(umpire, cup.key, { kind: 'civilian', choices, ...met });
  if (always) sideOf(umpire.state, force.side).standingOrders[met.meeting] = choice;
  return { action: choice, by: always ? 'standing order' : 'player' };
}
