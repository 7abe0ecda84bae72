/** Each side's ships, as an action under sail left them. */
import type { BattleAccount } from '../../../engine/campaign/events.ts';
import { kindOf } from '../../phrases.ts';
import { capital } from '../../prose.ts';
import { endOf } from '../../tellers/sail/bill.ts';
import { count, NOTHING, percent, shipsTableOf } from '../ships-table.ts';
import type { Table } from '../types.ts';

type Party = BattleAccount['sides'][number];
type Fought = Party['ships'][number];

const FIGURES = ['Hull lost', 'Masts lost', 'Guns lost', 'Killed, wounded', 'Prisoners'];
/** A ship that floats is never written down for more. */
const CRIPPLED = 0.99;
const BY = { struck: 'Struck to', taken: 'Boarded and taken by', sunk: 'Sunk by' };

function fateOf(ship: Fought): string {
  const [end, by] = [endOf(ship), ship.sail?.lostTo];
  if (by && (end === 'struck' || end === 'taken' || end === 'sunk')) return `${BY[end]} ${by}`;
  return capital(end === 'burnt' && !ship.sail?.ended ? ship.fate : (end ?? ship.fate));
}

function figuresOf(ship: Fought, unknown: string): string[] {
  const { hullDamage, gunsLost, casualties, prisoners = 0, sail } = ship;
  const end = endOf(ship);
  const masts = sail && sail.mastsLost > 0 ? `${sail.mastsLost} of ${sail.masts}` : NOTHING;
  const state = [hullDamage >= CRIPPLED ? 'All' : percent(hullDamage), masts, count(gunsLost)];
  const isGone = end !== null && ship.fate !== 'struck';
  if (sail?.hidden) {
    const seen = isGone ? state.map(() => NOTHING) : [unknown, masts, unknown];
    return [...seen, unknown, count(prisoners)];
  }
  return [...(isGone ? state.map(() => NOTHING) : state), count(casualties), count(prisoners)];
}

/** What is not known of any ship has no column. */
export function tableUnderSail(party: Party): Table {
  const hidden = party.ships.filter(({ sail }) => sail?.hidden).length;
  const unknown = hidden < party.ships.length ? '?' : NOTHING;
  const table = shipsTableOf(party, FIGURES, (ship) => {
    const guns = ship.sail?.ratedGuns ? `, ${ship.sail.ratedGuns}` : '';
    const figures = figuresOf(ship, unknown);
    return { kind: capital(kindOf(ship)) + guns, fate: fateOf(ship), figures };
  });
  return hidden > 0 ? { ...table, caption: `${table.caption}, as far as we know` } : table;
}
