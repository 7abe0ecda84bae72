import { describe, expect, it } from 'vitest';
import { beginCampaign } from '../../../../electron/engine/campaign/begin.ts';
import { sendToJoin } from '../../../../electron/engine/campaign/fleet/rejoining.ts';
import { parentOf } from '../../../../electron/engine/campaign/fleet/passages.ts';
import { workFor } from '../../../../electron/engine/campaign/staff/counsel.ts';
import { WORKS } from '../../../../electron/engine/campaign/staff/offer.ts';
import { isOpenToFire, worksOf } from '../../../../electron/engine/campaign/tasks/targets.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { booksOf } from '../../../../electron/engine/campaign/war/books.ts';
import { DAY, HOUR } from '../../../../electron/engine/clock.ts';
import { cardsOf, ordersOnCards } from '../../../renderer/cards.ts';
import { scripted } from '../../dice/scripted.ts';
import { ADVANCE, factsOf, play, playFor, refusalOf, timesOf } from '../play.ts';
import { middleOf, NOON, off, place, portAt, reportOf, sailingTo, SIDES } from '../sea.ts';
import { warSea } from './war-sea.ts';

const CRUISERS = [{ type: 'armoured cruiser', count: 2 }];
const BATTLESHIPS = [{ type: 'battleship', count: 4 }];

function hearing(state, position, details = {}) {
  const report = reportOf(position, state.now - HOUR, details);
  state.stories.push({ side: state.player, arrives: state.now + 10, haven: 'Emden', report });
  return play(state, ADVANCE);
}

function labelsOf(state): string[] {
  return cardsOf(state).flatMap(({ remedies }) => remedies.map(({ label }) => label));
}

function inPort(classes = ['bremen']) {
  const state = warSea('germany');
  place(state, 'germany', { port: 'heligoland', routine: true, classes });
  return state;
}

function opening(side, scenarioId = 'war-1905') {
  return beginCampaign({ scenarioId, side, seed: 'offers' }).state;
}

describe('CLK-1: word of the enemy', () => {
  it('that names no ships is worth a stop only near at hand', () => {
    const halts = (square, details) => hearing(inPort(), middleOf(square), details).halted;
    expect([halts('G8', {}), halts('E8', {}), halts('E8', { ships: CRUISERS })]).toEqual([
      true,
      false,
      true,
    ]);
  });

  it('has a force that is no match for him sent only to shadow', () => {
    const state = inPort();
    place(state, 'germany', {
      id: 'heavy',
      port: 'cuxhaven',
      routine: true,
      classes: Array(3).fill('prinz-adalbert'),
    });
    const heard = hearing(state, middleOf('G8'), { ships: CRUISERS }).state;
    expect(labelsOf(heard)).toEqual(['Send germany to shadow', 'Send heavy', 'All signals']);
    const sent = play(heard, ordersOnCards(heard)[1]).state;
    expect(labelsOf(sent)).not.toContain('Send heavy');
  });

  it('does not send the battle fleet after light cruisers', () => {
    const ships = [{ type: 'light cruiser', count: 3 }];
    expect(hearing(inPort(['braunschweig']), middleOf('G8'), { ships }).halted).toBe(false);
  });

  it('never sends minelayers after him, even with a cruiser among them', () => {
    const state = opening('germany');
    state.forces = state.forces.filter(({ id }) => id === 'minelaying-division');
    expect(hearing(state, middleOf('G9'), { ships: CRUISERS }).halted).toBe(false);
  });

  it('from an agent stops the clock for battleships that can be met, or an operation in danger', () => {
    const sailed = (state, ships) =>
      labelsOf(hearing(state, portAt('rosyth'), { source: 'agent', ships }).state);
    const fleet = () => inPort(Array(5).fill('braunschweig'));
    const exposed = warSea('germany');
    place(exposed, 'germany');
    expect(sailed(fleet(), CRUISERS)).toEqual([]);
    expect(sailed(inPort(), BATTLESHIPS)).toEqual([]);
    expect(sailed(fleet(), BATTLESHIPS)[0]).toMatch(/^Sweep to [DE][78] with germany$/);
    expect(sailed(exposed, CRUISERS)[0]).toBe('Call germany home');
  });

  it('stops a sortie at its first word, however far off, with an offer to cover the port', () => {
    const state = opening('entente', 'humber-1905');
    const heard = hearing(state, middleOf('H9'), { source: 'enemy cipher' });
    expect(heard.halted).toBe(true);
    expect(labelsOf(heard.state)[0]).toBe('Send Battle Squadron to cover Hull');
    expect(refusalOf(heard.state, ordersOnCards(heard.state)[0])).toBeNull();
  });
});

describe('FOR-6: a search that finds nothing', () => {
  function searching(reports) {
    const state = warSea('germany');
    const order = { kind: 'intercept', waypoints: [off(5)], resume: [] };
    place(state, 'germany', { order, chased: NOON - 5 * HOUR });
    state.sides.find(({ id }) => id === 'germany').reports.push(...reports);
    return play(state, ADVANCE);
  }

  it('comes home unasked', () => {
    expect(searching([])).toMatchObject({
      halted: false,
      state: { forces: [{ order: { port: 'heligoland' } }] },
    });
  });

  it('asks, if there is fresh word to follow', () => {
    const { state } = searching([reportOf(middleOf('E7'), NOON - HOUR)]);
    expect(labelsOf(state)[0]).toBe('Follow fresh word of the enemy in E7');
    expect(cardsOf(state)[0].title).toBe('The search has found nothing');
  });
});

it('FOR-3: the warning of the point of no return offers a collier that is at sea', () => {
  const state = warSea('germany');
  const [ship] = place(state, 'germany', { order: sailingTo(off(0, -250)) }).ships;
  ship.coalT = 60;
  place(state, 'germany', {
    id: 'train',
    classes: ['british-collier'],
    position: off(40),
    routine: true,
  });
  const warned = playFor(state, DAY, { until: 'coal-low' }).state;
  expect(labelsOf(warned)).toContain('Meet train, and coal');
  const sent = play(warned, ordersOnCards(warned)[0]).state;
  const met = playFor(sent, DAY, { until: 'rendezvous-kept' });
  expect([factsOf(met, 'rendezvous-kept').length > 0, cardsOf(met.state)]).toEqual([true, []]);
  expect(cardsOf(playFor(met.state, 2 * DAY, { until: 'coaled-at-sea' }).state)[0].title).toBe(
    'Coaled at sea',
  );
});

describe('CLK-1: the staff’s proposals', () => {
  function troubled(side) {
    const state = opening(side);
    Object.assign(booksOf(state, side), {
      heard: { at: state.now, tons: 9000, ships: [] },
      stopped: ['Bergen trade', 'Frisian coast trade'],
    });
    const centre = middleOf(side === 'germany' ? 'G9' : 'D11');
    state.tasks.charted.push({ id: 'field', side, centre, radiusNm: 2, lapses: state.now + DAY });
    return state;
  }
  const offersIn = (state) => workFor(umpireOf(state, scripted()), state.player, WORKS);

  it('are all orders that can be given, and each goes once it has been', () => {
    const aims = new Set();
    for (const side of SIDES) {
      const state = troubled(side);
      const convoyed = troubled(side);
      booksOf(convoyed, side).convoy = true;
      for (const each of [state, convoyed]) {
        for (const offer of offersIn(each).filter(
          ({ aim }) => each === state || aim === 'escort',
        )) {
          aims.add(offer.aim);
          expect(offersIn(play(each, offer.command).state)).not.toContainEqual(offer);
        }
      }
    }
    expect([...aims].sort()).toEqual(WORKS.toSorted());
  });

  it('leave alone a port where only the town still stands', () => {
    const state = opening('germany');
    const targets = () => offersIn(state).flatMap(({ command }) => command.port ?? []);
    expect(targets()).toContain('yarmouth');
    for (const { id, military } of worksOf('yarmouth', {}))
      if (military) state.shore[id] = { damage: 1, gunsLost: 0 };
    expect(isOpenToFire('yarmouth', state.shore)).toBe(true);
    expect(targets()).not.toContain('yarmouth');
  });

  it('name a raid for the trade that it is to stop', () => {
    const state = opening('germany');
    const { command, about } = offersIn(state).find(({ aim }) => aim === 'raid trade');
    const { operation } = play(state, command).state.forces.find(
      ({ id }) => id === command.forceId,
    );
    expect(operation).toMatchObject({ name: `Raid on the ${about}`, aim: `Stop the ${about}.` });
  });

  it.each(SIDES)('to %s rest on nothing that is hidden', (side) => {
    const state = troubled(side);
    const before = offersIn(state);
    const enemy = side === 'germany' ? 'entente' : 'germany';
    state.forces = state.forces.filter((force) => force.side === side);
    state.tasks.fields.push({
      id: 'secret',
      side: enemy,
      centre: middleOf('E9'),
      radiusNm: 3,
      mines: 99,
      laidAt: state.now,
    });
    state.war.cruises.push({ side: enemy, ships: [] });
    booksOf(state, enemy).stopped = [];
    expect(offersIn(state)).toEqual(before);
  });

  it('come one a morning, and each but once a week', () => {
    const played = playFor(inPort(), 9 * DAY);
    const first = NOON + 20 * HOUR;
    expect(timesOf(played, 'staff-counselled')).toEqual([
      first,
      first + DAY,
      first + 7 * DAY,
      first + 8 * DAY,
    ]);
    expect(
      factsOf(played, 'staff-counselled')
        .map(({ work }) => work)
        .slice(0, 2),
    ).toEqual(['raid trade', 'break out']);
  });

  it.each([
    ['has an operation out', (state) => place(state, 'germany', { id: 'out' })],
    ['has asked for none', (state) => state.staff.muted.push('counsel')],
    ['has handed the force over', (state) => state.staff.handedOver.push('germany')],
  ])('are not made to one who %s', (_, change) => {
    const state = inPort();
    change(state);
    expect(factsOf(playFor(state, DAY), 'staff-counselled')).toEqual([]);
  });

  it.each([
    ['an idle force', { kind: 'stop', resume: [] }, true],
    ['a patrol', { kind: 'stop', resume: [middleOf('G8')] }, false],
  ])('follow when a ship joins %s', (_, order, halted) => {
    const state = inPort(['bremen', 'bremen']);
    const [force] = state.forces;
    force.order = order;
    const umpire = umpireOf(state, scripted());
    sendToJoin(umpire, 'germany', 'heligoland', [force.ships.pop()], parentOf(force));
    expect([umpire.halted, ordersOnCards(state).length > 0]).toEqual([halted, halted]);
  });
});

it('WAR-4: a neutral’s protest comes with the offer of amends', () => {
  const state = opening('germany');
  state.forces = [];
  state.sides.find(({ id }) => id === 'germany').opinion.Denmark = -10;
  const played = playFor(state, DAY, { until: 'neutral-acted' });
  expect(ordersOnCards(played.state)).toEqual([{ kind: 'make amends', country: 'denmark' }]);
});
