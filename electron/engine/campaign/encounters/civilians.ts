import type { CivilianKind, VesselRow } from '../../tables/encounter-tables.ts';
import { ACTIONS, type Action } from '../../tables/house-tables.ts';
import type { Civilian, Decider } from '../events.ts';
import { namedOf, touchesOf } from '../force.ts';
import type { Question } from '../questions.ts';
import { newsOfSquare, receiveReport } from '../reports.ts';
import type { Meeting } from '../scenario.ts';
import { isPlayers } from '../role/command.ts';
import { briefOf, enemyOf, sideOf } from '../sides.ts';
import { signal } from '../signals.ts';
import { ask, tell, type Umpire } from '../umpire.ts';
import { costOf, dealWith, titleOf } from './actions.ts';
import type { Waters } from './square.ts';
import { civilianFlag, drawCivilian, drawLookout, type Encounter } from './vessels.ts';
import { rollWireless } from './wireless.ts';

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
  const { transmitting, heard } = rollWireless(cup, umpire.tables, {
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
  tell(umpire, [force.side], { kind: 'civilian-met', ...met }, cup.take());
  if (heard) {
    const news = newsOfSquare(umpire, 'civilian wireless', titleOf(vessel), scene.square);
    receiveReport(umpire, enemyOf(umpire.scenario, force.side).id, news);
  }

  const meeting = meetingOf(vessel, waters);
  const choices = ACTIONS.map((choice) => ({ choice, cost: costOf(umpire, choice, vessel) }));
  const { action, by } = decide(umpire, encounter, { kind: 'civilian', ...met, meeting, choices });
  dealWith(umpire, encounter, { vessel, passageHours, action, by });
  if (meeting !== 'friendly') signal(umpire, force, 'meeting');
}

/** ENC-11, FOR-6: standing orders settle routine meetings, and routine duty runs itself. */
function decide(
  umpire: Umpire,
  { force, cup }: Encounter,
  question: Question & { kind: 'civilian' },
): { action: Action; by: Decider } {
  const { meeting } = question;
  const busy = touchesOf(umpire.state, force).length > 0;
  const { standingOrders } = sideOf(umpire.state, force.side);
  const standing = force.side === umpire.state.player ? standingOrders[meeting] : 'ask';
  if (standing !== 'ask') return { action: standing, by: 'standing order' };
  if (!isPlayers(umpire, force) || force.operation === null) {
    const { doctrine } = briefOf(umpire.scenario, force.side);
    return { action: busy ? 'pass' : doctrine[meeting], by: 'captain' };
  }
  const { choice, always } = ask(umpire, cup.key, question);
  if (always) standingOrders[meeting] = choice;
  // CLK-1: a vessel let pass changes nothing, and the watch goes on.
  if (choice !== 'pass') umpire.halted = true;
  return { action: choice, by: always ? 'standing order' : 'player' };
}
