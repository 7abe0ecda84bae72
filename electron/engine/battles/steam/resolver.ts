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
import { STEAM_TABLES, steamTablesUnder } from './tables.ts';
import { playTurn } from './turn.ts';

export const steamResolver: Resolver<Battle> = {
  title: 'Steam rules',
  gameValues: (shipClass) => gameValuesOf(shipClass, STEAM_TABLES),
  open(contact) {
    const tables = steamTablesUnder(contact.edits);
    const battle = openBattle(contact, tables);
    return { battle, head: headOf(contact, battle, tables), opening: openingOf(battle) };
  },
  panel: (battle, side) => panelOf(battle, side, steamTablesUnder(battle.edits)),
  give: (battle, side, order) => give(battle, side, order, steamTablesUnder(battle.edits)),
  handOver: (battle, side, to) => handOver(battle, side, to, steamTablesUnder(battle.edits)),
  play: (battle, dice) => playTurn(battle, dice, steamTablesUnder(battle.edits)),
  news: (battle, _, side) => sideAt(battle, side).told.news,
  sighted: (head, turn, lookouts, side) =>
    sightedIn(head, turn, lookouts, side, steamTablesUnder(head.edits)),
  ending: (battle) => endingOf(battle, steamTablesUnder(battle.edits)),
  close(battle, ending, dice) {
    const tables = steamTablesUnder(battle.edits);
    const rescues = pickUpSurvivors(battle, dice, tables);
    return { outcome: outcomeOf(battle, ending, rescues, tables), rescues };
  },
};

/** Fights a contact to its end under the steam rules, with the program commanding both sides. */
export function resolveSteam(contact: Contact, dice: Dice): Fought {
  return fightOut(steamResolver, contact, dice);
}
