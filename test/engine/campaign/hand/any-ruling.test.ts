import { isDeepStrictEqual } from 'node:util';
import { expect, it } from 'vitest';
import { navyListOf } from '../../../../electron/api/fleet/navy-list.ts';
import { ServiceBook } from '../../../../electron/api/fleet/service.ts';
import { reachOf } from '../../../../electron/api/role/hand.ts';
import { entriesOf } from '../../../../electron/diary/entries.ts';
import { plainText } from '../../../../electron/diary/prose.ts';
import { chronicleOf } from '../../../../electron/diary/reveal/chronicle.ts';
import { Audit, shipsOnTheBooks } from '../../../../electron/engine/campaign/audit.ts';
import { beginCampaign } from '../../../../electron/engine/campaign/begin.ts';
import { commandSchema } from '../../../../electron/engine/campaign/commands.ts';
import type { CampaignEvent } from '../../../../electron/engine/campaign/events.ts';
import {
  REMOVALS,
  WEATHERS,
  type Ruling,
} from '../../../../electron/engine/campaign/hand/commands.ts';
import { lodgingsOf } from '../../../../electron/engine/campaign/hand/lodgings.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { step } from '../../../../electron/engine/campaign/step.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { northSea } from '../../../../electron/engine/chart/north-sea.ts';
import { Cup } from '../../../../electron/engine/dice/cup.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { shipClasses } from '../../../../electron/engine/ships/catalogue.ts';
import { facesOf } from '../../dice/scripted.ts';
import { fuzz } from '../fuzz.ts';
import { otherSide, SIDES, type SideId } from '../sea.ts';

/** For a longer hunt: `DOGGER_FUZZ_GAMES=40 npx vitest run any-ruling`. */
const GAMES = facesOf(Number(process.env.DOGGER_FUZZ_GAMES ?? 2));
const SCENARIOS = ['breakout-1905', 'war-1905', 'humber-1905', 'heligoland-1905'];
const ROUNDS = 30;
/** Nothing afloat makes a mile a minute. A fix is rounded, in place and in time. */
const FASTEST_NM_A_MINUTE = 1;
const FIX_ERROR_NM = 6;

function anyRuling(state: Campaign, cup: Cup): Ruling {
  const lodgings = lodgingsOf(state);
  const kind = cup.draw('lodged', ['force', 'force', 'force', 'dock', 'pool', 'atlantic']);
  const lodged = lodgings.filter((lodging) => lodging.kind === kind);
  const { ship } = cup.draw('ship', lodged.length > 0 ? lodged : lodgings);
  const { id: forceId, position: near } = cup.draw('force', [
    ...state.forces,
    { id: 'none', position: { x: 300, y: 300 } },
  ]);
  const reachNm = cup.draw('reach', [4, 40, 300]);
  const position = {
    x: near.x + cup.drawBetween('x', -reachNm, reachNm),
    y: near.y + cup.drawBetween('y', -reachNm, reachNm),
  };
  const spot = cup.draw('spot', [
    { position },
    { position },
    { port: cup.draw('port', northSea().ports).id },
  ]);
  const to = cup.draw('to', [spot, spot, { forceId }]);
  const pct = (what: string) => cup.draw(what, [null, 0, 0, 15, 60, 99]) ?? undefined;
  const figures = {
    hullDamagePct: pct('hull'),
    engineDamagePct: pct('engines'),
    coalPct: pct('coal'),
    shellPct: pct('shell'),
    casualties: pct('men'),
    gunsLost: ship.condition.gunsLost.map(() => cup.draw('guns', [0, 0, 1])),
  };
  const side = cup.draw('side', SIDES);
  const name = `Extra ${Math.round(cup.drawBetween('name', 0, 99))}`;
  return cup.draw<Ruling>('kind', [
    {
      kind: 'move force',
      forceId: cup.draw('moved', [...state.forces, { id: 'none' }]).id,
      to: spot,
    },
    { kind: 'move ship', shipId: ship.id, to },
    { kind: 'condition', shipId: ship.id, figures },
    { kind: 'add', side, name, shipClass: cup.draw('class', shipClasses()).id, to },
    { kind: 'remove', shipId: ship.id, how: cup.draw('how', REMOVALS) },
    cup.draw<Ruling>('sky', [
      { kind: 'wind', fromDeg: 90, force: cup.draw('wind', [0, 4, 10]), hours: 9 },
      {
        kind: 'weather',
        weather: cup.draw('weather', WEATHERS),
        centre: position,
        radiusNm: 150,
        hours: 9,
      },
      { kind: 'clear weather', centre: null },
    ]),
  ]);
}

it.each(GAMES)(
  'keeps the books, the secrets and the tracks when rulings are mixed with play (%i)',
  (game) => {
    const seed = `hand-${game}`;
    const opening = beginCampaign({
      scenarioId: SCENARIOS[(game - 1) % SCENARIOS.length]!,
      seed,
      side: 'umpire',
      endless: true,
    });
    let { state } = opening;
    const audit = new Audit(state);
    const events: CampaignEvent[] = [...opening.events];
    const take = (done: { state: Campaign; events: CampaignEvent[] }) => {
      expect(audit.faultsAfter(done.state, done.events)).toEqual([]);
      const { setup, ...plain } = done.state;
      expect(isDeepStrictEqual(JSON.parse(JSON.stringify(plain)), plain)).toBe(true);
      events.push(...done.events);
      state = done.state;
    };

    let made = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const ruling = anyRuling(state, new Cup(keyedDice(seed), `ruling/${round}`));
      const result = step(state, commandSchema.parse({ kind: 'ruling', ruling }));
      expect(result.kind).not.toBe('asking');
      if (result.kind === 'done') {
        made++;
        const [first] = entriesOf(result.events, state.setup.scenario, state);
        expect(plainText(first!.prose)).toMatch(/^Umpire’s ruling\. [A-ZÄÖÜÉ].*\.$/);
        if (!first!.shared) {
          const enemy = otherSide(first!.side as SideId);
          const isNeutralsAffair = result.events.some(({ fact }) => fact.kind === 'neutral-stay');
          if (!isNeutralsAffair) expect(viewOf(result.state, enemy)).toEqual(viewOf(state, enemy));
        }
        take(result);
      }
      // The fuzzer draws by the seed, which would give it the same command each round.
      for (const move of fuzz({ ...state, seed: `${seed}/${round}` }, 1)) {
        if (move.result.kind === 'done') take(move.result);
      }
    }

    expect(made).toBeGreaterThan(ROUNDS / 3);
    expect(state.now).toBeGreaterThan(opening.state.now);
    const afloat = new Set(shipsOnTheBooks(state).map(({ id }) => id));
    expect(reachOf(state, []).ships.filter(({ id }) => !afloat.has(id))).toEqual([]);
    for (const side of SIDES) {
      const { roll } = navyListOf(
        state,
        side,
        new ServiceBook(state.setup.scenario, side, events).roll,
      );
      const lost = roll.filter(({ kind }) => kind !== 'prize');
      expect(lost.filter(({ id, classId }) => afloat.has(id) || classId === null)).toEqual([]);
    }
    const ruled = events.filter(({ fact }) => fact.kind === 'umpire-moved').map(({ at }) => at);
    const leaps = chronicleOf(events).cruises.flatMap(({ fixes, force }) =>
      fixes.slice(1).flatMap(([at, x, y], index) => {
        const [then, fromX, fromY] = fixes.at(index)!;
        if (!ruled.some((minute) => then <= minute && minute <= at)) return [];
        const mostNm = FIX_ERROR_NM + (at - then) * FASTEST_NM_A_MINUTE;
        return Math.hypot(x - fromX, y - fromY) > mostNm ? [[force.name, at]] : [];
      }),
    );
    expect(leaps).toEqual([]);
  },
);
