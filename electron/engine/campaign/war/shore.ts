import type { ShoreCondition } from '../../battles/ground.ts';
import type { Chart } from '../../chart/chart.ts';
import { round, sum } from '../../plane.ts';
import type { BattleAccount } from '../events.ts';
import { enemyOf } from '../sides.ts';
import type { Campaign } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { awardOpenly, bothSides, scored } from './score.ts';

/** A battery, or with no guns a mast or a water tower. Homes and palaces earn nothing. */
interface Work {
  id: string;
  name: string;
  guns: number;
}

const SOUND: ShoreCondition = { damage: 0, gunsLost: 0 };

function worksOf(chart: Chart, port: string): Work[] {
  const { batteries = [], softTargets = [] } = chart.defences.ports[port] ?? {};
  return [
    ...batteries.map(({ id, name, guns }) => ({ id: `${port}/${id}`, name, guns })),
    ...softTargets
      .filter(({ kind }) => kind === 'wireless mast' || kind === 'water tower')
      .map(({ id, name }) => ({ id: `${port}/${id}`, name, guns: 0 })),
  ];
}

export function hasWorksToHarm(chart: Chart, port: string): boolean {
  return worksOf(chart, port).length > 0;
}

/** The points that a work has yielded, in this condition. */
function yieldOf(
  { setup }: Campaign,
  { guns }: Work,
  { damage, gunsLost }: ShoreCondition,
): number {
  const { pointsPerGun, pointsPerWorks } = setup.house.war.shore;
  return guns > 0 ? Math.max(damage * guns, gunsLost) * pointsPerGun : damage * pointsPerWorks;
}

function shareOf(state: Campaign, works: Work[], yielded: number): number {
  const whole = sum(works.map((work) => yieldOf(state, work, { damage: 1, gunsLost: 0 })));
  return whole === 0 ? 0 : yielded / whole;
}

function yieldedBy(state: Campaign, works: Work[]): number {
  return sum(works.map((work) => yieldOf(state, work, state.shore[work.id] ?? SOUND)));
}

/** WAR-3: how much of a scenario's bombardment has been done, from 0 to 1. Repairs take none back. */
export function harmDoneTo({ war, setup }: Campaign, port: string): number {
  return Math.min(1, (war.harm[port] ?? 0) / setup.house.war.shore.fullHarm);
}

/** WAR-3: scores a battle's fire on the shore, while the books still show the works as they were. */
export function scoreBombardments(
  umpire: Umpire,
  account: BattleAccount,
): { port: string; by: string }[] {
  const { state, chart, scenario } = umpire;
  const harmed = account.shore.filter(({ damage, gunsLost }) => damage > 0 || gunsLost > 0);
  if (harmed.length === 0) return [];
  return chart.ports.flatMap(({ id, name }) => {
    const works = worksOf(chart, id);
    const leftOf = (work: Work): BattleAccount['shore'][number] | undefined =>
      harmed.find((site) => site.name === work.name && site.guns === work.guns);
    const holder = works.map(leftOf).find((site) => site !== undefined)?.side;
    const yielded = sum(
      works.map((work) => yieldOf(state, work, leftOf(work) ?? state.shore[work.id] ?? SOUND)),
    );
    const fresh = yielded - yieldedBy(state, works);
    if (holder === undefined || fresh <= 0) return [];
    const by = enemyOf(scenario, holder).id;
    const points = scored(state, fresh);
    awardOpenly(state, by, 'bombardments', points);
    const share = round(shareOf(state, works, yielded), 3);
    state.war.harm[id] = Math.max(share, state.war.harm[id] ?? 0);
    const harmPct = Math.max(1, round(100 * share));
    tell(umpire, bothSides(state), { kind: 'port-bombarded', port: name, by, harmPct, points });
    return [{ port: id, by }];
  });
}
