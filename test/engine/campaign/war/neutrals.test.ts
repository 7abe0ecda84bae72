import { describe, expect, test } from 'vitest';
import { Audit } from '../../../../electron/engine/campaign/audit.ts';
import { holderOf, sideOf } from '../../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { booksOf, upgradeWar } from '../../../../electron/engine/campaign/war/books.ts';
import { minesLaid } from '../../../../electron/engine/campaign/war/fulfilment.ts';
import {
  isPortClosed,
  minedStraitAt,
  recordIncident,
} from '../../../../electron/engine/campaign/war/neutrals.ts';
import { DAY, WATCH } from '../../../../electron/engine/clock.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, factsOf, forceIn, play, playFor, refusalOf } from '../play.ts';
import { OPEN_SEA, place, portAt, sailingTo } from '../sea.ts';
import { emptyWar, passHours, passToSaturday, TABLES } from './war.ts';

const { stages, ultimatumDays, forgivenPerWeek, mostJoining } = TABLES.neutrals;
const HORNS_REEF = { x: 420, y: 410 };
const HOURS_TO_WAR = (3 * (ultimatumDays + 1) + 2) * 24;

function offend(state: Campaign, country: string, change: number) {
  recordIncident(umpireOf(state, scripted()), 'germany', country, change);
}

describe('WAR-4', () => {
  test('a quarrel goes stage by stage, and each after the protest is threatened first', () => {
    const state = emptyWar();
    offend(state, 'denmark', -200);
    const { events } = passHours(state, HOURS_TO_WAR);
    const told = events.flatMap(({ fact, knownTo }) =>
      fact.kind === 'neutral-warned' || fact.kind === 'neutral-acted'
        ? [`${fact.kind} ${fact.stage} ${knownTo.length}`]
        : [],
    );
    expect(told).toEqual([
      'neutral-acted protest 2',
      ...['ports closed', 'straits mined', 'war'].flatMap((stage) => [
        `neutral-warned ${stage} 1`,
        `neutral-acted ${stage} 2`,
      ]),
    ]);
  });

  test('a threat is dropped if opinion mends in time, and the quarrel is slowly forgiven', () => {
    const state = emptyWar();
    offend(state, 'norway', stages['ports closed']);
    const kinds = passHours(state, 200 * 24).events.map(({ fact }) => fact.kind);
    expect(kinds.filter((kind) => kind.startsWith('neutral'))).toEqual([
      'neutral-acted',
      'neutral-warned',
      'neutral-appeased',
      'neutral-relented',
    ]);
    offend(state, 'sweden', -5);
    passToSaturday(state);
    expect(sideOf(state, 'germany').opinion).toEqual({ Norway: 0, Sweden: forgivenPerWeek - 5 });
  });

  test('an indemnity answers a threat, but only after a protest, and not twice running', () => {
    const state = emptyWar();
    const amends = { kind: 'make amends', country: 'norway' } as const;
    offend(state, 'norway', -28);
    expect(refusalOf(state, amends)).toMatch(/no protest/);
    expect(factsOf(passHours(state, 48), 'neutral-warned')).toHaveLength(1);
    const paid = play(state, amends).state;
    expect(sideOf(paid, 'germany').points.shipping).toBe(-TABLES.neutrals.indemnity.points);
    expect(factsOf(passHours(paid, 24), 'neutral-appeased')).toHaveLength(1);
    expect(refusalOf(paid, amends)).toMatch(/only once/);
  });

  test('closed ports shut out the offender alone, and end his trade with her', () => {
    const state = emptyWar();
    offend(state, 'norway', -30);
    booksOf(state, 'germany').neutrals.norway = { stage: 'ports closed', ultimatum: null };
    const saturday = passToSaturday(state);
    expect(isPortClosed(saturday, 'germany', 'bergen')).toBe(true);
    expect(isPortClosed(saturday, 'entente', 'bergen')).toBe(false);
    expect(isPortClosed(saturday, 'germany', 'esbjerg')).toBe(false);
    expect(sideOf(state, 'entente').points.shipping).toBe(TABLES.trade.pointsPerClosedWeek);
  });

  test.each([
    { strait: 3, mine: 6, damage: [0] },
    { strait: 2, mine: 1, damage: [0.3] },
    { strait: 2, mine: 6, damage: [] },
  ])(
    'in mined waters, $strait and then $mine leave the hull at $damage',
    ({ damage, ...faces }) => {
      const state = emptyWar();
      offend(state, 'denmark', -40);
      booksOf(state, 'germany').neutrals.denmark = { stage: 'straits mined', ultimatum: null };
      place(state, 'germany', {
        position: { x: 420, y: 435 },
        order: sailingTo(HORNS_REEF),
      });
      const umpire = umpireOf(state, scripted());
      expect(minedStraitAt(umpire, 'entente', HORNS_REEF)).toBeUndefined();
      const played = playFor(state, WATCH, { dice: scripted(faces) });
      expect(factOf(played, 'strait-entered').strait).toBe(
        minedStraitAt(umpire, 'germany', HORNS_REEF)?.name,
      );
      const ships = played.state.forces.flatMap((force) => force.ships);
      expect(ships.map(({ condition }) => condition.hullDamage)).toEqual(damage);
    },
  );

  test('at war she brings her coast and her ships, in a new setup, and turns the offender out', () => {
    const state = emptyWar();
    const { setup } = state;
    const before = structuredClone(setup.scenario.sides);
    offend(state, 'denmark', -200);
    booksOf(state, 'germany').neutrals.denmark = { stage: 'straits mined', ultimatum: state.now };
    place(state, 'germany', {
      port: 'esbjerg',
      position: portAt('esbjerg'),
      since: state.now + DAY,
    });
    const audit = new Audit(state);
    const played = playFor(state, DAY + WATCH);
    expect(audit.faultsAfter(played.state, played.events)).toEqual([]);
    expect(setup.scenario.sides).toEqual(before);
    expect(holderOf(played.state.setup.scenario, 'denmark')).toBe('entente');
    const squadron = viewOf(played.state, 'entente').forces.find(
      ({ name }) => name === 'Danish Squadron',
    );
    expect(squadron?.ships.map(({ name }) => name)).toContain('Herluf Trolle');
    expect(forceIn(played, 'germany').port).not.toBe('esbjerg');
  });

  test('only so many neutrals ever join', () => {
    const state = emptyWar();
    for (const country of ['denmark', 'norway', 'sweden', 'netherlands'])
      offend(state, country, -200);
    const acts = factsOf(passHours(state, 2 * HOURS_TO_WAR), 'neutral-acted');
    expect(acts.filter(({ stage }) => stage === 'war')).toHaveLength(mostJoining);
  });

  test('mines offend the neutral off whose coast they lie, and nobody in the open sea', () => {
    const state = emptyWar();
    const layer = place(state, 'germany');
    for (const at of [OPEN_SEA, portAt('stavanger')])
      minesLaid(umpireOf(state, scripted()), layer, at);
    expect(sideOf(state, 'germany').opinion).toEqual({ Norway: TABLES.neutrals.minefieldOpinion });
  });

  test('switched off, nothing offends and nothing is closed', () => {
    const state = emptyWar('germany', { noOpinion: true });
    sideOf(state, 'germany').opinion.Norway = -50;
    booksOf(state, 'germany').neutrals.norway = { stage: 'straits mined', ultimatum: null };
    offend(state, 'denmark', -200);
    expect(sideOf(state, 'germany').opinion).toEqual({ Norway: -50 });
    expect(isPortClosed(passHours(state, 48), 'germany', 'bergen')).toBe(false);
    expect(viewOf(state, 'germany').war).toMatchObject({
      neutrals: [],
      straits: [],
      score: { neutrals: 0 },
    });
  });

  test('an older campaign’s two opinions of one country become one', () => {
    const state = emptyWar();
    sideOf(state, 'germany').opinion = { Denmark: -2, denmark: -1.5 };
    upgradeWar(state);
    expect(sideOf(state, 'germany').opinion).toEqual({ Denmark: -3.5 });
  });
});
