/** FRG-3: command checks. */
import type { Cup } from '../../dice/cup.ts';
import type { Modifier } from '../../dice/roll.ts';
import {
  enemyOf,
  fighting,
  hullLeft,
  isCrippled,
  isDismasted,
  rangeCm,
  standing,
} from './battle.ts';
import type { Firer, Ship } from './battle.ts';
import { lose } from './damage.ts';
import { checksAt } from './limits.ts';
import { cupFor, tell, type Play, type Scene } from './play.ts';
import { isTrader } from '../../ships/sail.ts';
import { crewModifier, modifiersOf } from './rolling.ts';
import { specialRules } from './special-rules.ts';

export function commandModifiers(scene: Scene, ship: Ship): Modifier[] {
  const { command } = scene.tables;
  const usual = modifiersOf([
    crewModifier(ship.crew, command.crew),
    isTrader(ship.combatant.shipClass) && ['Not a ship of war', command.trader],
    isCrippled(ship) && ['Crippled', command.crippled],
    isDismasted(ship) && ['Dismasted', command.dismasted],
    ship.officersDown > 0 && ['An officer down', command.officerDown],
  ]);
  return [
    ...usual,
    ...specialRules().flatMap((rule) => rule.commandModifiers?.(scene, ship) ?? []),
  ];
}

/** The cup keeps the die. */
export function passesCommand(scene: Scene, ship: Ship, cup: Cup, more: Modifier[] = []): boolean {
  const modifiers = [...commandModifiers(scene, ship), ...more];
  return cup.passes(scene.tables.command.check, { modifiers });
}

/** The enemy ships and batteries within gunshot of her, nearest first. */
function threatsTo({ battle, tables }: Scene, ship: Ship): Firer[] {
  const enemy = enemyOf(ship.side);
  return [...fighting(battle, enemy), ...standing(battle, enemy).filter(({ battery }) => battery)]
    .filter((firer) => rangeCm(ship, firer) <= tables.bands.long.toCm)
    .sort((a, b) => rangeCm(ship, a) - rangeCm(ship, b));
}

/** A merchantman at close quarters with a ship of war, and with none of her own side's so near. */
function isBroughtTo({ battle, tables }: Scene, ship: Ship): boolean {
  if (ship.combatant.shipClass.type !== 'merchantman' || battle.terms.toTheEnd) return false;
  const hasWarshipNear = (side: number): boolean =>
    fighting(battle, side).some(
      (other) =>
        !isTrader(other.combatant.shipClass) && rangeCm(ship, other) <= tables.bands.close.toCm,
    );
  return hasWarshipNear(enemyOf(ship.side)) && !hasWarshipNear(ship.side);
}

/** The worst hurt go first, and a ship with no enemy left within gunshot has nobody to strike to. */
export function takeCommandChecks(play: Play): void {
  const shareLeft = (ship: Ship): number => hullLeft(ship) / ship.rating.hullBoxes;
  const isHurt = (ship: Ship): boolean => hullLeft(ship) <= checksAt(play, ship);
  const shaken = play.battle.ships
    .filter((ship) => ship.lost === null && (isHurt(ship) || isBroughtTo(play, ship)))
    .sort((a, b) => shareLeft(a) - shareLeft(b));
  for (const ship of shaken) {
    const [nearest] = threatsTo(play, ship);
    if (!nearest) continue;
    const cup = cupFor(
      play,
      ship,
      `${ship.name} is ${isHurt(ship) ? 'badly hurt' : 'hailed to strike'}`,
    );
    const holds = passesCommand(play, ship, cup);
    const rolls = cup.take();
    if (holds) tell(play, { kind: 'stood-firm', ship: ship.place }, rolls);
    else if (!specialRules().some((rule) => rule.striking?.(play, ship, rolls))) {
      lose(play, ship, 'struck', ship.harmedBy ?? nearest.place, rolls);
    }
  }
}
