import type { Dice } from '../../dice/dice.ts';
import type { Contact } from '../contact.ts';
import { fightOut, type Fought, type Resolver } from '../resolver.ts';
import { sideAt, type Battle } from './battle.ts';
import { endingOf } from './ending.ts';
import { openBattle } from './muster.ts';
import { outcomeOf, pickUpSurvivors } from './outcome.ts';
import { give, handOver, panelOf } from './panel/panel.ts';
import { gameValuesOf } from './ratings.ts';
import { headOf, openingOf } from './record.ts';
import { sightedIn } from './sightings.ts';
import { STEAM_TABLES as tables } from './tables.ts';
import { playTurn } from './turn.ts';

export const steamResolver: Resolver<Battle> = {
  title: 'Steam rules',
  gameValues: (shipClass) => gameValuesOf(shipClass, tables),
  open(contact) {
    const battle = openBattle(contact, tables);
    return { battle, head: headOf(contact, battle, tables), opening: openingOf(battle) };
  },
  panel: (battle, side) => panelOf(battle, side, tables),
  give: (battle, side, order) => give(battle, side, order, tables),
  handOver: (battle, side, to) => handOver(battle, side, to, tables),
  play: (battle, dice) => playTurn(battle, dice, tables),
  news: (battle, _, side) => sideAt(battle, side).told.news,
  sighted: (head, turn, lookouts, side) => sightedIn(head, turn, lookouts, side, tables),
  ending: (battle) => endingOf(battle, tables),
  close(battle, ending, dice) {
    const rescues = pickUpSurvivors(battle, dice, tables);
    return { outcome: outcomeOf(battle, ending, rescues, tables), rescues };
  },
};

/** Fights a contact to its end under the steam rules, with the program commanding both sides. */
export function resolveSteam(contact: Contact, dice: Dice): Fought {
  return fightOut(steamResolver, contact, dice);
}
