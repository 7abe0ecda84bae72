/** Every die that a salvo may call for, so that the player can throw them all at one prompt. */
import { checkThrow, facesBetween, tableThrow, type Throw } from '../../dice/throw.ts';
import { PERCENT } from './battle.ts';
import { armourAt, batteryStruck, canWreck, penetrationAt, riskAt, riskPct } from './hits.ts';
import type { Shell } from './hits.ts';
import type { SteamTables } from './tables.ts';

/** STM-4: where a shell strikes, and for each place that it would pierce, the gun and the risk. */
export function hitThrows(shell: Shell, tables: SteamTables): Throw[] {
  const { location, risks } = tables.damage;
  const { rule } = location;
  const { gun, target, rangeYd } = shell;
  const key = `${shell.key}/${location.name}`;
  const penetration = penetrationAt(gun, rangeYd, tables);
  const piercing = location.rows.filter(({ result }) => penetration >= armourAt(target, result));
  const rows = location.rows.map((row) => ({
    ...row,
    text: `${row.text}: ${piercing.includes(row) ? 'it gets in' : 'the armour keeps it out'}`,
  }));

  const sequels = piercing.flatMap(({ from, to, result: place }): Throw[] => {
    const after = { key, faces: facesBetween(from, to) };
    const throws: Throw[] = [];
    const struck = batteryStruck(target, place);
    if (struck && canWreck(shell, struck, tables) && struck.guns.length > 1) {
      const sides = struck.guns.length;
      const guns = facesBetween(1, sides).map((face) => ({
        from: face,
        to: face,
        text: `No. ${face} gun`,
      }));
      const table = { rule, title: 'Which gun is struck', sides, rows: guns };
      throws.push({ ...tableThrow([`${shell.key}/gun`], table), after });
    }
    const risk = riskAt(target, place);
    const pct = risk ? riskPct(shell, risk, tables) : 0;
    if (risk && pct >= 1) {
      const check = { ...risks[risk], rule, sides: PERCENT, from: 1, to: pct };
      throws.push({ ...checkThrow(`${shell.key}/${risk}`, check), after });
    }
    return throws;
  });
  return [tableThrow([key], { ...location, rows }), ...sequels];
}

function hitsInWords(hits: number): string {
  return hits === 0 ? 'No hit' : `${hits} ${hits === 1 ? 'hit' : 'hits'}`;
}

/** STM-6: the die for the odd chance, and then the dice of each hit in turn. */
export function salvoThrows(
  key: string,
  { totalPct, note }: { totalPct: number; note: string },
  throwsOfHit: (key: string) => Throw[],
  { gunnery }: SteamTables,
): Throw[] {
  const [sure, rest] = [Math.floor(totalPct / PERCENT), totalPct % PERCENT];
  const toHit = `${key}/to-hit`;
  const check = { rule: gunnery.rule, title: 'To hit', sides: PERCENT, from: 1, to: rest };
  const outcomes = { yes: hitsInWords(sure + 1), no: hitsInWords(sure) };
  const most = sure + (rest > 0 ? 1 : 0);
  const hits = facesBetween(0, most - 1).flatMap((hit) =>
    throwsOfHit(`${key}/${hit}`).map((each): Throw => {
      if (each.after) return each;
      const titled = most > 1 ? { ...each, title: `Hit ${hit + 1}. ${each.title}` } : each;
      return hit < sure
        ? titled
        : { ...titled, after: { key: toHit, faces: facesBetween(1, rest) } };
    }),
  );
  return [{ ...checkThrow(toHit, { ...check, ...outcomes }), note }, ...hits];
}
