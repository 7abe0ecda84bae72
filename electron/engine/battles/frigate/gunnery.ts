/** FRG-2: every broadside is laid and thrown before any takes effect. */
import type { Cup } from '../../dice/cup.ts';
import { round } from '../../plane.ts';
import { markOf } from '../../tables/edits.ts';
import { batter } from '../works.ts';
import { enemyOf, fighting, sideAt, standing } from './battle.ts';
import type { Firer, Ship, Site, Target } from './battle.ts';
import { harmHull, harmRigging, sufferCritical } from './damage.ts';
import { isBreeze, isGunboat, isTooLight, shotsOf, targetsFor } from './laying.ts';
import type { Arc, CriticalHit, Shot, Volley } from './parts.ts';
import { cupFor, tell, type Play } from './play.ts';
import { dieKey, SIDES, throwHandful, throwsOf, type Handful } from './rolling.ts';
import { specialRules } from './special-rules.ts';

const TITLES: Record<Arc, string> = {
  port: 'Port broadside',
  starboard: 'Starboard broadside',
  bow: 'Bow guns',
  shore: 'Battery',
};

function noteOn({ aim, rake, rangeCm }: Shot, { kind, name }: Target): string {
  const mark = kind === 'ship' ? `the ${aim} of ${name}` : name;
  return `${rake ? `A ${rake} rake, at` : 'At'} ${mark}, ${rangeCm} cm off.`;
}

/** Its dice, and the critical hit that each 6 may bring, are one prompt. */
function fire(play: Play, firer: Firer, shot: Shot, target: Target): Volley {
  const { arc, aim, dice, hitsOn, modifiers } = shot;
  const cup = cupFor(play, firer, `${firer.name} fires on ${target.name}`).part(arc);
  const note = noteOn(shot, target);
  const title = TITLES[arc] + markOf(play.tables.gunnery);
  const handful: Handful = { rule: 'FRG-2', title, dice, hitsOn, modifiers, note };
  const table =
    target.kind === 'ship' && !isTooLight(firer, target) ? play.tables.criticals[aim] : null;
  const sequel = (die: number): Cup => cup.part(die);
  cup.askTogether(() => {
    const throws = throwsOf(cup, handful);
    if (!table) return throws;
    const criticals = throws.map((_, die) => ({
      ...sequel(die).throwFor(table),
      after: { key: dieKey(cup, die), faces: [SIDES] },
    }));
    return [...throws, ...criticals];
  });
  const { roll, hits } = throwHandful(play, cup, handful);
  const criticals = roll.faces.flatMap((face, die): CriticalHit[] => {
    if (!table || face !== SIDES) return [];
    const part = sequel(die);
    const { result } = part.read(table);
    return part.take().map((each, nth, all) => ({
      roll: each,
      result: nth === all.length - 1 ? result : 'nothing',
    }));
  });
  return Object.assign(shot, { roll, hits, criticals });
}

function hitShip(play: Play, ship: Ship, volleys: Volley[]): void {
  const [worst] = volleys.toSorted((a, b) => b.hits - a.hits || a.rangeCm - b.rangeCm);
  ship.harmedBy = worst?.ship ?? ship.harmedBy;
  for (const { aim, hits } of volleys) {
    ship.hitsTaken += hits;
    (aim === 'hull' ? harmHull : harmRigging)(play, ship, hits);
  }
  for (const volley of volleys) {
    for (const critical of volley.criticals) {
      const { result } = critical;
      if (result === 'nothing' || result === 'replaced' || ship.lost !== null) continue;
      const isReplaced = specialRules().some((rule) => rule.critical?.(play, ship, volley));
      if (isReplaced) critical.result = 'replaced';
      else sufferCritical(play, ship, result);
    }
  }
}

function hitSite(play: Play, site: Site, { ship, hits }: Volley): void {
  const share = batter(site, hits);
  const enemy = sideAt(play.battle, enemyOf(site.side));
  enemy.opinion = round(enemy.opinion + site.opinion * share, 2);
  if (share === 0 || site.condition.damage < 1) return;
  tell(play, { kind: 'silenced', ship: site.place, by: ship });
  play.incidents.push({ kind: 'knocked-out', ship: site.place });
}

function takeHits(play: Play, target: Target): void {
  const volleys = play.record.volleys.filter(
    (each) => each.target === target.place && each.hits > 0,
  );
  if (target.kind === 'ship') {
    hitShip(play, target, volleys);
    return;
  }
  for (const volley of volleys) {
    if (target.kind === 'site') hitSite(play, target, volley);
    else for (const rule of specialRules()) rule.boatHit?.(play, target, volley);
  }
}

function load({ battle, tables: { gunnery } }: Play, ship: Ship, hasFired: boolean): void {
  if (!isGunboat(ship)) return;
  const turnsLeft = Math.max(0, (ship.loadingTurns ?? 0) - 1);
  const turns = isBreeze(battle) ? gunnery.gunboatLoadsInBreezeTurns : gunnery.gunboatLoadsTurns;
  ship.loadingTurns = hasFired ? turns : turnsLeft;
}

export function fireBroadsides(play: Play): void {
  const { battle, record } = play;
  const targets = [...targetsFor(play, 1), ...targetsFor(play, 0)];
  const firers = [0, 1].flatMap((side): Firer[] => [
    ...fighting(battle, side),
    ...standing(battle, side).filter(({ battery }) => battery),
  ]);
  const laid = firers.map((firer) => ({ firer, shots: shotsOf(play, firer) }));
  for (const { firer, shots } of laid) {
    if (firer.kind === 'ship') load(play, firer, shots.length > 0);
    for (const shot of shots) {
      const target = targets.find(({ place }) => place === shot.target);
      if (!target) continue;
      const volley = fire(play, firer, shot, target);
      const side = sideAt(battle, firer.side);
      record.volleys.push(volley);
      side.shots += volley.dice;
      side.hits += volley.hits;
      if (firer.kind === 'ship') firer.fired++;
    }
  }
  for (const target of targets) takeHits(play, target);
}
