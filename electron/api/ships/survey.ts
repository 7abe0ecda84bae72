/** What the skirmish rules make of a model. It is read from a battle that is laid out, so it is what is played. */
import { RESOLVERS } from '../../engine/battles/resolvers.ts';
import type { Design } from '../../engine/battles/skirmish/design.ts';
import { designOf, gunPlaces } from '../../engine/battles/skirmish/model.ts';
import type { FigureState } from '../../engine/battles/skirmish/battle.ts';
import type { ShipShown } from '../../engine/battles/skirmish/parts.ts';
import { readyMade } from '../../engine/room/repertory.ts';
import { classWith } from '../../engine/room/skirmish/models.ts';
import { contactOf } from '../../engine/room/staging.ts';
import { soundCondition, type SailingClass } from '../../engine/ships/ship-class.ts';

export interface ShipSurvey {
  design: Design;
  shown: ShipShown;
  /** Her crew at quarters, in the design's order. */
  posts: FigureState[];
  /** How far a gun moves for each unit of its `along`: down her side, and across her end. */
  travelCm: { side: number; end: number };
}

/** With no design, she has the one that her class gives her. */
export function surveyOf(listed: SailingClass, name: string, own?: Design): ShipSurvey {
  const design = own ?? designOf(listed, name);
  const shipClass = classWith(listed, design);
  const contact = contactOf(readyMade('skirmish-duel'));
  const condition = soundCondition(shipClass);
  contact.sides[0].ships = [
    { id: 'model', name, shipClass, condition, under: { skirmish: design } },
  ];
  const { head, opening } = RESOLVERS.skirmish.open(contact);
  const shown = head.ships[0]?.under?.skirmish;
  if (shown?.kind !== 'ship') throw new Error(`${name} was not laid out.`);
  const [side, end] = gunPlaces({
    ...design,
    guns: (['port', 'bow'] as const).map((mount) => ({ type: '6-pounder', mount, along: 1 })),
  });
  return {
    design,
    shown,
    posts: opening.under?.skirmish?.figures.slice(0, design.crew.length) ?? [],
    travelCm: { side: side?.foreCm ?? 1, end: end?.starboardCm ?? 1 },
  };
}
