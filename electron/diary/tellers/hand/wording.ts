import type { FactOf } from '../../../engine/campaign/events.ts';
import type { Station } from '../../../engine/campaign/hand/facts.ts';
import type { Lexicon } from '../../../engine/campaign/lexicon/lexicon.ts';
import type { WeatherSystem } from '../../../engine/campaign/state.ts';
import { sum } from '../../../engine/plane.ts';
import { portInWords } from '../../names.ts';
import { counted, numberInWords } from '../../numbers.ts';
import { listOf, plainText } from '../../prose.ts';
import { placeOf } from '../../setting.ts';
import { GALE_FORCE } from '../../weather.ts';

type Altered = FactOf<'umpire-altered'>;

const MM_PER_INCH = 25.4;
const FULL_PCT = 100;

/** "on the Dogger Bank (E8)", "at Kiel", "in the dockyard at Kiel". */
export function stationInWords(station: Station): string {
  switch (station.kind) {
    case 'sea':
      return placeOf(station);
    case 'port':
      return `at ${portInWords(station.port)}`;
    case 'dock':
      return `in the dockyard at ${portInWords(station.port)}`;
    case 'pool':
      return `with the patrols at ${portInWords(station.port)}`;
    case 'atlantic':
      return `in ${station.ocean}`;
  }
}

export function systemInWords({ kind, force }: Pick<WeatherSystem, 'kind' | 'force'>): string {
  if (kind !== 'depression') return kind;
  return force >= GALE_FORCE ? 'gale' : 'depression';
}

function harmInWords(part: string, was: number, now: number | undefined): string | false {
  if (now === undefined) return false;
  if (now === 0) return `her ${part} made good`;
  return now > was
    ? `her ${part} ${now} per cent damaged`
    : `the damage to her ${part} reduced to ${now} per cent`;
}

function gunsInWords({ after: { gunsLost }, before, calibresMm, pounds }: Altered): string | false {
  if (!gunsLost) return false;
  if (sum(gunsLost) === 0) return 'all her guns back in action';
  const lost = gunsLost.flatMap((guns, place) => {
    const inches = Number(((calibresMm[place] ?? 0) / MM_PER_INCH).toFixed(1));
    const size = pounds ? `${pounds[place] ?? 0}-pounder` : `${inches}-inch`;
    return guns > 0 ? `${numberInWords(guns)} ${size}` : [];
  });
  const only = sum(gunsLost) < sum(before.gunsLost) ? 'only ' : '';
  return `${only}${plainText(listOf(lost))} ${gunsLost.findLast(Boolean) === 1 ? 'gun' : 'guns'} out of action`;
}

function storeInWords(store: string, pct: number | undefined): string | false {
  if (pct === undefined) return false;
  if (pct === 0) return `her ${store} empty`;
  return pct === FULL_PCT ? `her ${store} full` : `her ${store} ${pct} per cent full`;
}

function damageInWords(fact: Altered, { engines }: Lexicon): (string | false)[] {
  const { before, after, madeSound } = fact;
  if (madeSound) return ['all her damage made good'];
  return [
    harmInWords('hull', before.hullDamagePct, after.hullDamagePct),
    harmInWords(engines, before.engineDamagePct, after.engineDamagePct),
    after.bottomTorn !== undefined && `her bottom ${after.bottomTorn ? 'torn open' : 'made tight'}`,
    gunsInWords(fact),
  ];
}

/** What follows "she has": "her hull 30 per cent damaged and her bunkers full". */
export function alterationInWords(fact: Altered, words: Lexicon): string {
  const { coalPct, shellPct, torpedoes, casualties, skill } = fact.after;
  return plainText(
    listOf([
      ...damageInWords(fact, words),
      storeInWords(words.bunkers, coalPct),
      storeInWords('magazines', shellPct),
      torpedoes !== undefined &&
        `${numberInWords(torpedoes)} ${torpedoes === 1 ? 'torpedo' : 'torpedoes'} aboard`,
      casualties !== undefined &&
        (casualties === 0 ? 'a full complement' : counted(casualties, 'casualty')),
      skill !== undefined && `a crew of skill ${skill}`,
    ]),
  );
}

/** "Sunk at Kiel, by the umpire’s ruling". */
export function removalInWords({ how, from }: FactOf<'umpire-removed'>): string {
  const fate = how === 'struck off' ? 'Struck off the list' : `Sunk ${stationInWords(from)}`;
  return `${fate}, by the umpire’s ruling`;
}
