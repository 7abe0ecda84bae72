/** The dice that decided a frigate action, to check against its rules. The replay has the rest. */
import type { Volley } from '../../../engine/battles/frigate/parts.ts';
import type { Replay } from '../../../engine/battles/replay.ts';
import type { Roll } from '../../../engine/dice/roll.ts';
import { sum } from '../../../engine/plane.ts';
import { figure } from '../../numbers.ts';
import { capital } from '../../prose.ts';
import { thrownBy, throwsTableOf, type Throw } from '../sail/throws.ts';
import type { Table } from '../types.ts';

const MOST_FATEFUL = 10;

/** The first that hit, and each side's heaviest. */
function broadsidesIn({ turns, ships }: Replay): Throw[] {
  const all = turns.flatMap(({ under }, turn) =>
    (under?.frigate?.volleys ?? [])
      .filter(({ hits, target }) => hits > 0 && ships[target])
      .map((volley) => ({ turn, volley })),
  );
  const heaviest = [0, 1].map(
    (side) =>
      all
        .filter(({ volley }) => ships[volley.ship]?.side === side)
        .sort((a, b) => b.volley.hits - a.volley.hits)[0],
  );
  const inWords = ({ rake, target }: Volley): string =>
    `${rake ? 'Raking' : 'Firing on'} ${ships[target]?.name ?? ''}`;
  return all
    .filter((each) => each === all[0] || heaviest.includes(each))
    .map(({ turn, volley }) => ({
      turn,
      ship: volley.ship,
      what: inWords(volley),
      result: `${volley.hits} hit${volley.hits === 1 ? '' : 's'}`,
      rolls: [volley.roll],
    }));
}

/** Every throw that lost a ship comes before any that only put one aground, or got her off. */
function fatefulIn({ turns }: Replay): Throw[] {
  const [losses, others]: [Throw[], Throw[]] = [[], []];
  for (const [turn, { under }] of turns.entries()) {
    const keep = (list: Throw[], ship: number, result: string, rolls: Roll[] = []): void => {
      if (rolls[0]) list.push({ turn, ship, what: rolls[0].title, result, rolls });
    };
    const { events = [], inshore } = under?.frigate ?? {};
    for (const event of events) {
      if (event.kind === 'lost') {
        const isCheck = event.how === 'struck' || event.how === 'burnt';
        keep(losses, event.ship, isCheck ? 'Failed' : capital(event.how), event.rolls);
      }
      if (event.kind === 'grounded') keep(others, event.ship, 'Aground', event.rolls);
    }
    for (const event of inshore?.events ?? []) {
      if (event.kind === 'burning')
        keep(losses, event.ship, event.burnt ? 'Burnt' : 'Struck', event.rolls);
      if (event.kind === 'kedged' && event.off) keep(others, event.ship, 'Afloat', event.rolls);
    }
  }
  return [...losses, ...others].slice(0, MOST_FATEFUL);
}

export function tellingDiceUnderSail(replay: Replay, onlyOf: number | null = null): Table | null {
  const volleys = replay.turns.flatMap(({ under }) => under?.frigate?.volleys ?? []);
  const fired = figure(sum(volleys.map(({ dice }) => dice)));
  const throws = [...broadsidesIn(replay), ...thrownBy(replay, fatefulIn(replay), onlyOf)];
  return throwsTableOf(replay, throws, `the guns had ${fired} dice in all`);
}
