import type { Resolver } from '../resolver.ts';
import { everyEnemyShip } from '../sailing/sighted.ts';
import type { Battle } from './battle.ts';
import { endingOf } from './ending.ts';
import { headOf } from './head.ts';
import { openBattle } from './muster.ts';
import { newsOf } from './news.ts';
import { FRIGATE_OFFER } from './offer.ts';
import { outcomeOf } from './outcome.ts';
import { give, handOver, panelOf } from './panel.ts';
import type { Quarterdeck, Scene } from './play.ts';
import { gameValuesOf } from './ratings.ts';
import { openingOf } from './record.ts';
import { withRivals } from './rivals/with-rivals.ts';
import { storyOf } from './story/story.ts';
import { frigateTablesUnder } from './tables.ts';
import { playTurn } from './turn.ts';

export function sceneOf(battle: Battle): Scene {
  return { battle, tables: frigateTablesUnder(battle.edits) };
}

function deckOf(battle: Battle, side: number): Quarterdeck {
  return { side, ...sceneOf(battle) };
}

export const frigateResolver: Resolver<Battle> = withRivals({
  title: 'Frigate rules',
  gameValues: (shipClass) => gameValuesOf(shipClass),
  open(contact) {
    const scene = sceneOf(openBattle(contact, frigateTablesUnder(contact.edits)));
    return { battle: scene.battle, head: headOf(scene, contact), opening: openingOf(scene) };
  },
  panel: (battle, side) => panelOf(deckOf(battle, side)),
  give: (battle, side, order) => give(deckOf(battle, side), order),
  handOver: (battle, side, to) => handOver(deckOf(battle, side), to),
  play: (battle, dice) => playTurn(sceneOf(battle), dice),
  news: (battle, turn, side) => newsOf(deckOf(battle, side), turn),
  sighted: everyEnemyShip,
  openTable: true,
  highlights: storyOf,
  offer: FRIGATE_OFFER,
  ending: (battle) => endingOf(sceneOf(battle)),
  close: (battle, ending) => ({ outcome: outcomeOf(sceneOf(battle), ending), rescues: [] }),
});
