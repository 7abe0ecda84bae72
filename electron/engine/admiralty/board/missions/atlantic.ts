import { DAY } from '../../../clock.ts';
import { round } from '../../../plane.ts';
import { decide, type Board } from '../board.ts';
import { spareForOcean, strengthSeen } from '../forces.ts';

/** News of raiders is acted on for so many days, and hunters come home after so many without any. */
const NEWS_DAYS = { fresh: 8, cold: 22 };
/** The strength that is wanted in the ocean for each raider that is heard of. */
const STRENGTH_PER_RAIDER = 10;
/** Raiders lie low, to meet their colliers, with less than this many times the coal to get home. */
const LOW_COAL = 1.5;

function hunt(board: Board): void {
  const { world, view } = board;
  const { heard, cruises } = view.war.atlantic;
  const out = cruises.filter(({ due }) => due === null);
  const quietDays =
    (view.now - Math.max(heard?.at ?? -Infinity, ...out.map(({ since }) => since))) / DAY;
  if (quietDays >= NEWS_DAYS.cold) {
    const reason = { kind: 'scent cold', days: round(quietDays) } as const;
    for (const { id } of out)
      board.decisions.push({ command: { kind: 'come home', cruiseId: id }, reason });
  }
  if (!heard || view.now - heard.at > NEWS_DAYS.fresh * DAY) return;
  const hunters = out.flatMap(({ ships }) => ships.map(({ type }) => ({ type, count: 1 })));
  if (strengthSeen(world, hunters) >= heard.ships.length * STRENGTH_PER_RAIDER) return;
  const [force] = spareForOcean(board).sort((a, b) => a.strength - b.strength);
  if (!force) return;
  const reason = { kind: 'hunting', raiders: heard.ships.length, tons: heard.tons } as const;
  decide(board, force, { kind: 'hunt', forceId: force.id }, reason);
}

function raid(board: Board): void {
  const { world, view, ledger } = board;
  for (const { id, due, reachNm, conduct: present } of view.war.atlantic.cruises) {
    const isShort = reachNm < world.house.war.atlantic.homewardNm * LOW_COAL;
    const usual = ledger.temper === 'bold' ? 'bold' : 'wary';
    const conduct = isShort && ledger.temper === 'cautious' ? 'lie low' : usual;
    if (due !== null || conduct === present) continue;
    const reason = { kind: 'temper', temper: ledger.temper } as const;
    board.decisions.push({ command: { kind: 'cruise', cruiseId: id, conduct }, reason });
  }
}

/** WAR-5: a side with ocean bases hunts the raiders that it hears of. The other directs its raiders. */
export function wageCruiserWar(board: Board): void {
  if (board.view.war.atlantic.mayHunt) hunt(board);
  else raid(board);
}
