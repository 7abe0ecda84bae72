import type { Choice } from '../../../electron/engine/battles/choice.ts';
import { RESOLVERS } from '../../../electron/engine/battles/resolvers.ts';
import { isUnderSail } from '../../../electron/engine/battles/tabletop/under-sail.ts';
import { shipsOnTheBooks } from '../../../electron/engine/campaign/audit.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import { isFinished } from '../../../electron/engine/campaign/calendar.ts';
import { commandSchema, type Command } from '../../../electron/engine/campaign/commands.ts';
import { placeIn, type OpenBattle } from '../../../electron/engine/campaign/open-battle.ts';
import type { Answers } from '../../../electron/engine/campaign/questions.ts';
import { sequelOf } from '../../../electron/engine/campaign/role/sequel.ts';
import { MEETINGS } from '../../../electron/engine/campaign/scenario.ts';
import { portOf } from '../../../electron/engine/campaign/sides.ts';
import { STANCES, type Campaign } from '../../../electron/engine/campaign/state.ts';
import { step, type StepResult } from '../../../electron/engine/campaign/step.ts';
import { worldOf } from '../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { northSea } from '../../../electron/engine/chart/north-sea.ts';
import { Cup } from '../../../electron/engine/dice/cup.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import type { Point } from '../../../electron/engine/plane.ts';
import { OPTION_NAMES } from '../../../electron/engine/tables/options.ts';
import { anyOrder } from '../battles/any-order.ts';
import { facesOf } from '../dice/scripted.ts';
import { ADVANCE } from './play.ts';
import { portAt } from './sea.ts';

export interface Move {
  before: Campaign;
  command: Command;
  answers: Answers;
  result: StepResult;
}

/** Skerries, narrows, a fairway and the canal's mouth. */
const AWKWARD_PORTS = [
  'bergen',
  'stavanger',
  'scapa-flow',
  'lerwick',
  'copenhagen',
  'kiel',
  'cuxhaven',
];

const CHOICES: Choice[] = [
  { rules: 'steam' },
  { rules: 'steam' },
  { rules: 'brick' },
  { rules: 'brick', scale: 'fleet' },
];

const SAILING_CHOICES: Choice[] = [{ rules: 'frigate' }, { rules: 'skirmish' }];

/** A scenario as it begins, or with every force thrown together close under the land. */
export function openingOf(
  seed: string,
  side: string,
  inshore: boolean,
  scenarioId = 'breakout-1905',
): Campaign {
  const { state } = beginCampaign({ scenarioId, seed, side });
  if (!inshore) return state;
  const chart = northSea();
  const cup = new Cup(keyedDice(seed), 'opening');
  const centre = portAt(cup.draw('port', AWKWARD_PORTS));
  for (const force of state.forces) {
    const wanted = pointNear(cup.part(force.id), centre, 25);
    const position = chart.isClear(wanted, wanted) ? wanted : centre;
    Object.assign(force, { position, square: chart.squareAt(position), port: null, track: [] });
  }
  return state;
}

function pointNear(cup: Cup, { x, y }: Point, nm: number): Point {
  return {
    x: Math.round(x + cup.drawBetween('x', -nm, nm)),
    y: Math.round(y + cup.drawBetween('y', -nm, nm)),
  };
}

function battleCommand({ player }: Campaign, open: OpenBattle, cup: Cup): Command {
  const { id: battleId, conduct, contact } = open;
  const choice = cup.draw('rules', isUnderSail(contact) ? SAILING_CHOICES : CHOICES);
  const fight = { kind: 'fight', battleId, ...choice } as const;
  const result: Command[] = [{ ...fight, how: 'result' }, { kind: 'delegate' }];
  if (conduct.kind !== 'screen') return cup.draw('how', [{ ...fight, how: 'command' }, ...result]);
  const panel = RESOLVERS[conduct.head.rules].panel(conduct.battle, placeIn(contact, player));
  const order = anyOrder(panel, cup);
  const turn = { kind: 'battle turn', battleId } as const;
  return cup.draw<Command>('how', [
    order ? { kind: 'battle order', battleId, order } : turn,
    turn,
    { ...fight, how: 'watch' },
    ...result,
  ]);
}

/** Now and then he changes role or desk. At a sortie's verdict he carries on into the war. */
function roleCommand(state: Campaign, cup: Cup): Command | null {
  if (sequelOf(state) && state.openBattles.length === 0) return { kind: 'carry on' };
  if (cup.drawBetween('role', 0, 1) > 0.15) return null;
  const sides = state.sides.map(({ id }) => id);
  const side = cup.draw('side', [...sides, ...sides, 'nobody']);
  return cup.draw<Command>('change', [
    { kind: 'role', role: side },
    state.role.umpire ? { kind: 'desk', side } : { kind: 'role', role: 'umpire' },
    { kind: cup.draw('regardless', ['desk', 'desk', 'carry on']), side },
  ]);
}

function randomCommand(state: Campaign, cup: Cup): Command {
  if (isFinished(state)) return { kind: 'play on' };
  const [open] = state.openBattles;
  if (open) return battleCommand(state, open, cup);
  if (cup.drawBetween('clock', 0, 1) < 0.45) {
    return cup.draw('who', [ADVANCE, ADVANCE, ADVANCE, { kind: 'delegate' }]);
  }
  const view = viewOf(state, state.player);
  if (view.forces.length === 0) return ADVANCE;
  const { id: forceId, ships, position } = cup.draw('force', view.forces);
  const otherId = cup.draw('other', [...view.forces.map(({ id }) => id), 'nobody']);
  const port = cup.draw('port', view.ports).id;
  const waypoints = facesOf(cup.draw('count', [0, 1, 2, 2, 3])).map((index) => {
    const part = cup.part(index);
    return pointNear(
      part,
      part.draw('near', [position, portOf(worldOf(state.setup), port).position]),
      part.draw('nm', [0, 5, 40, 900]),
    );
  });
  const speedKn = cup.draw('speed', [1, 10, 15, 22, 60]);
  const on = cup.draw('on', [true, false]);
  const words = { name: 'Name', commander: '', orders: '', aim: '' };
  const reportId = cup.draw('report', [...view.reports, { id: 'none' }]).id;
  const shipIds = ships.filter(({ id }) => cup.draw(id, [true, false])).map(({ id }) => id);
  const shipId = cup.draw('ship', shipsOnTheBooks(state)).id;
  const route = { forceId, waypoints, speedKn };
  return cup.draw<Command>('kind', [
    ...(['sweep', 'lay mines', 'sweep mines', 'break out'] as const).map((kind) => ({
      kind,
      ...route,
    })),
    ...(['convoy', 'leave convoy', 'hunt', 'press on', 'belay errand'] as const).map((kind) => ({
      kind,
      forceId,
    })),
    { kind: 'anchor', ...route, hours: on ? 6 : null },
    { kind: 'bombard', ...route, port },
    { kind: 'shadow', forceId, reportId },
    { kind: 'rendezvous', forceId, withId: otherId, position: waypoints[0] ?? position, merge: on },
    { kind: 'transfer', forceId, shipIds, intoId: otherId },
    { kind: 'dock', forceId, shipIds, port: on ? port : null },
    { kind: 'undock', shipId },
    { kind: 'call forward', shipId },
    { kind: 'send help', forceId, helpedId: otherId },
    { kind: 'hand over', forceId, toAdmiralty: on },
    { kind: 'sail', forceId, waypoints, port: null, speedKn },
    { kind: 'sail', forceId, waypoints, port, speedKn },
    { kind: 'patrol', forceId, waypoints, speedKn },
    { kind: 'intercept', forceId, reportId },
    { kind: 'escort', forceId, escortedId: otherId },
    { kind: 'merge', forceId, intoId: otherId },
    { kind: 'detach', forceId, shipIds },
    { kind: 'return', forceId },
    { kind: 'stop', forceId },
    { kind: 'speed', forceId, speedKn },
    { kind: 'stance', forceId, stance: cup.draw('stance', STANCES) },
    { kind: 'wireless', forceId, silent: on },
    { kind: 'formation', forceId, searchLine: on },
    { kind: 'operation', forceId, ...words, breakOffLossPct: on ? 1 : 100 },
    { kind: 'option', option: cup.draw('option', OPTION_NAMES), on },
    { kind: 'standing order', meeting: cup.draw('meeting', MEETINGS), order: on ? 'ask' : 'sink' },
  ]);
}

/** A player who gives any order and any answer, sensible or not. It yields each run of `step`. */
export function* fuzz(
  opening: Campaign,
  commands: number,
  { roles = false } = {},
): Generator<Move> {
  let before = opening;
  for (let count = 0; count < commands; count++) {
    const cup = new Cup(keyedDice(opening.seed), `fuzz/${count}`);
    const command = commandSchema.parse(
      (roles && roleCommand(before, cup)) || randomCommand(before, cup),
    );
    let answers: Answers = {};
    for (;;) {
      const result = step(before, command, answers);
      yield { before, command, answers, result };
      if (result.kind === 'done') before = result.state;
      if (result.kind !== 'asking') break;
      const { choice } = cup.draw<{ choice: string }>(result.key, result.question.choices);
      answers = {
        ...answers,
        [result.key]: { choice, always: cup.draw('always', [true, false, false]) },
      };
    }
  }
}
