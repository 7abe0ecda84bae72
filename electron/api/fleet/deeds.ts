import { counted, dayAndMonth, figure } from '../../diary/numbers.ts';
import { vesselTitle } from '../../diary/phrases.ts';
import { listOf, say, sentences, ship as italic, type Prose } from '../../diary/prose.ts';
import {
  alterationInWords,
  removalInWords,
  stationInWords,
} from '../../diary/tellers/hand/wording.ts';
import { isLost, type Fate } from '../../engine/battles/contact.ts';
import type { BattleAccount, Fact, FactOf } from '../../engine/campaign/events.ts';
import { titleOf } from '../../engine/campaign/force.ts';
import { wordsOf } from '../../engine/campaign/lexicon/lexicon.ts';
import type { Scenario } from '../../engine/campaign/scenario.ts';
import { round } from '../../engine/plane.ts';

type Fought = BattleAccount['sides'][number]['ships'][number];

export const LOSSES: Partial<Record<Fate, string>> = {
  sunk: 'Sunk in action',
  scuttled: 'Scuttled',
  wrecked: 'Wrecked',
  struck: 'Struck her colours',
};

/** A ship that was given up with rafts in the water was abandoned. */
export function lossOf({ fate, prisoners }: Fought): string | undefined {
  return fate === 'scuttled' && prisoners !== undefined ? 'Abandoned in action' : LOSSES[fate];
}

function harmInWords({ hitsTaken, casualties, gunsLost, hullDamage }: Fought): Prose | false {
  if (hitsTaken === 0 && casualties === 0) return false;
  const harms = listOf([
    hitsTaken > 0 && `took ${counted(hitsTaken, 'hit')}`,
    casualties > 0 && `had ${counted(casualties, 'casualty')}`,
    gunsLost > 0 && `lost ${counted(gunsLost, 'gun')}`,
    hullDamage >= 0.05 &&
      hullDamage < 1 &&
      `came away with ${round(100 * (1 - hullDamage))}% of her hull`,
  ]);
  return say`She ${harms}.`;
}

/** BRK-11: "80 of her people were saved, and 40 taken prisoner". Null unless the rules tell the two apart. */
export function rescueInWords({ survivors, prisoners }: Fought): string | null {
  if (prisoners === undefined) return null;
  if (survivors === 0) return 'None of her people was picked up';
  const saved = survivors - prisoners;
  const first = saved > 0 ? saved : prisoners;
  const people = `${figure(first)} of her people ${first > 1 ? 'were' : 'was'}`;
  if (saved === 0) return `${people} taken prisoner`;
  return `${people} saved${prisoners > 0 ? `, and ${figure(prisoners)} taken prisoner` : ''}`;
}

/** One ship's part in a battle. */
export function actionInWords(account: BattleAccount, side: string, fought: Fought): Prose {
  const { victor, scene, sides } = account;
  const enemies = sides.filter((each) => each.side !== side).flatMap(({ ships }) => ships);
  const taken = enemies.filter(({ fate }) => isLost(fate)).map(({ name }) => italic(name));
  const verdict = victor === null ? 'Drawn action' : victor === side ? 'Victory' : 'Defeat';
  const loss = lossOf(fought);
  const rescue = rescueInWords(fought);
  return sentences(
    `${enemies.length > 0 ? verdict : 'Bombardment'} ${scene.whereabouts}.`,
    taken.length > 0 && say`The enemy lost ${listOf(taken)}.`,
    harmInWords(fought),
    fought.torpedoesFired > 0 && `She fired ${figure(fought.torpedoesFired)} of her torpedoes.`,
    loss !== undefined && `${loss}.`,
    rescue !== null && `${rescue}.`,
  );
}

export function lossInWords({ cause, scene }: FactOf<'ship-lost'>): string {
  const how = {
    foundered: 'Foundered',
    mined: 'Sunk by a mine',
    abandoned: 'Abandoned',
    wrecked: 'Wrecked',
    overwhelmed: 'Lost in a gale',
  }[cause];
  return `${how} ${scene.whereabouts}`;
}

export const DEEDS = [
  'operation-began',
  'civilian-dealt-with',
  'broke-out',
  'hunters-sent',
  'cruise-week',
  'cruise-returned',
  'cruise-interned',
  'convoy-attacked',
  'mines-laid',
  'mine-struck',
  'coal-out',
  'taken-in-tow',
  'ship-lost',
  'interned',
  'docked',
  'undocked',
  'reinforced',
  'transferred',
  'flag-shifted',
  'crew-rated',
  'renamed',
  'umpire-moved',
  'umpire-altered',
  'umpire-added',
  'umpire-removed',
] as const;

export function isDeed(fact: Fact): fact is FactOf<(typeof DEEDS)[number]> {
  return DEEDS.some((kind) => kind === fact.kind);
}

/** The line that a fact earns in the record of each ship that it concerns, if it earns one. */
export function deedOf(fact: FactOf<(typeof DEEDS)[number]>, scenario: Scenario): Prose | null {
  const [ocean, words] = [scenario.gate.name, wordsOf({ scenario })];
  switch (fact.kind) {
    case 'operation-began':
      return say`Ordered out: ${fact.operation.name}.`;
    case 'civilian-dealt-with': {
      if (fact.action !== 'prize' && fact.action !== 'sink') return null;
      const done = fact.action === 'prize' ? 'capture' : 'sinking';
      return say`Shared in the ${done} of the ${vesselTitle(fact.vessel)} ${italic(fact.vessel.name)}.`;
    }
    case 'broke-out':
      return say`Broke out into ${fact.gate}.`;
    case 'hunters-sent':
      return say`Left ${fact.port} to hunt raiders in ${ocean}.`;
    case 'cruise-week':
      return fact.prizes > 0
        ? say`Her squadron took ${counted(fact.prizes, 'merchantman')} in ${ocean}.`
        : null;
    case 'cruise-returned':
      return say`Came back from ${ocean}.`;
    case 'cruise-interned':
      return say`Interned in a port of ${ocean}.`;
    case 'convoy-attacked':
      return fact.sunk > 0 ? say`Fell on a convoy ${fact.scene.whereabouts}.` : null;
    case 'mines-laid':
      return say`Laid mines ${fact.scene.whereabouts}.`;
    case 'mine-struck':
      return fact.harm === 'sunk' ? null : say`Struck a mine ${fact.scene.whereabouts}.`;
    case 'coal-out':
      return say`Ran out of ${words.fuel} ${fact.scene.whereabouts}.`;
    case 'taken-in-tow':
      return say`Taken in tow for ${fact.port}.`;
    case 'ship-lost':
      return say`${lossInWords(fact)}.`;
    case 'interned':
      return say`Interned at ${fact.port}.`;
    case 'docked':
      return say`To the yard at ${fact.port} ${fact.refit ? 'to refit' : 'for repairs'}, promised for ${dayAndMonth(fact.ready)}.`;
    case 'undocked':
      return say`Left the yard at ${fact.port}${!fact.mended && ' with the work unfinished'}.`;
    case 'reinforced':
      return say`Joined the fleet at ${fact.port}.`;
    case 'transferred':
      return say`Transferred to ${fact.force.name}.`;
    case 'flag-shifted':
      return say`Became flagship of ${fact.force.name}.`;
    case 'crew-rated':
      return say`Her crew was rated ${fact.crew}.`;
    case 'umpire-moved':
      return say`Placed ${fact.joined && `with ${titleOf(fact.force)} `}${stationInWords(fact.to)}, by the umpire’s ruling.`;
    case 'umpire-altered':
      return say`Had ${alterationInWords(fact, words)}, by the umpire’s ruling.`;
    case 'umpire-added':
      return say`Joined the fleet ${stationInWords(fact.to)}, by the umpire’s ruling.`;
    case 'umpire-removed':
      return say`${removalInWords(fact)}.`;
    case 'renamed':
      return fact.what === 'ship' ? say`Renamed; she was ${italic(fact.was)}.` : null;
  }
}
