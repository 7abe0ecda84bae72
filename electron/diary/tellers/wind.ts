/** What wind, calm and short stores do to a force under sail. */
import type { Named } from '../../engine/campaign/events.ts';
import type { WindFact } from '../../engine/campaign/seams/sail/facts.ts';
import type { Plight } from '../../engine/campaign/seams/sail/plight.ts';
import { forceInWords, portInWords } from '../names.ts';
import { compassPoint, shipsInWords } from '../phrases.ts';
import { listOf, say, sentences, ship, type Prose } from '../prose.ts';
import { watersOf } from '../setting.ts';
import { oneOf, type Occasion, type Tellers } from '../telling.ts';
import { windByName } from '../weather.ts';

function heldInPort(plight: Plight, who: Prose, port: string, wind: string): [Prose, ...Prose[]] {
  if (plight === 'becalmed') return [say`${who} lay at ${port}, with not a breath to sail by.`];
  if (plight === 'sheltering')
    return [say`${who} stayed at ${port}, ${wind} being too much for open boats.`];
  return [
    say`${who} lay wind-bound at ${port}, in ${wind}.`,
    say`${who} could not get out of ${port} against ${wind}.`,
  ];
}

function heldAtSea(plight: Plight, who: Prose, where: string, wind: string): [Prose, ...Prose[]] {
  if (plight === 'sheltering') {
    return [
      say`${wind} raised too much sea for open boats, and ${who} made for the shelter of the land ${where}.`,
      say`${who} ran in under the land ${where}, to wait out ${wind}.`,
    ];
  }
  if (plight === 'hove to') {
    return [
      say`${who} hove to ${where}, in ${wind}.`,
      say`it came on to blow ${wind}, and ${who} lay to under storm canvas ${where}.`,
    ];
  }
  return [
    say`the wind died away, and ${who} lay becalmed ${where}.`,
    say`it fell calm ${where}, and ${who} lost steerage way.`,
    say`${who} lay becalmed ${where}, with the canvas hanging slack.`,
  ];
}

function pick(occasion: Occasion, force: Named, wordings: [Prose, ...Prose[]]): Prose {
  return sentences(oneOf(occasion, `weather of ${force.name}`, wordings));
}

export const WIND_TELLERS: Tellers<WindFact['kind']> = {
  'held-by-weather': ({ force, scene, plight, port }, occasion) => {
    const [who, wind] = [forceInWords(force, occasion), windByName(scene.wind)];
    const wordings =
      port === null
        ? heldAtSea(plight, who, watersOf(scene, occasion), wind)
        : heldInPort(plight, who, portInWords(port), wind);
    return { prose: pick(occasion, force, wordings) };
  },
  'freed-by-weather': ({ force, scene, plight }, occasion) => {
    const who = forceInWords(force, occasion);
    const quarter = compassPoint(scene.wind.fromDeg);
    const wordings: [Prose, ...Prose[]] =
      plight === 'becalmed'
        ? [
            say`a breeze sprang up from the ${quarter}, and ${who} gathered way.`,
            say`an air from the ${quarter} gave ${who} steerage way again.`,
          ]
        : plight === 'sheltering'
          ? [say`the sea went down, and ${who} could take to the oars again.`]
          : [say`the gale moderated, and ${who} made sail.`];
    return { prose: pick(occasion, force, wordings) };
  },
  'gale-ridden': ({ force, scene, leeShore, hurt }, occasion) => {
    const where = watersOf(scene, occasion);
    if (!hurt) {
      const how = leeShore ? 'at anchor off a lee shore' : 'with sea room';
      const prose = say`${forceInWords(force, occasion)} rode out another watch of the gale, ${how}.`;
      return { prose: sentences(prose), quiet: true };
    }
    const harm =
      hurt.harm === 'spars'
        ? 'split her sails and carried away some spars'
        : 'sprang a mast and strained her seams';
    return { prose: sentences(say`${ship(hurt.ship.name)} ${harm} in the gale ${where}.`) };
  },
  'balked-by-shoals': ({ force, scene, seen }, occasion) => ({
    prose: sentences(
      say`${shipsInWords(seen)} lay in among the shoals ${watersOf(scene, occasion)}, where ${forceInWords(force, occasion)} drew too much water to follow.`,
    ),
  }),
  'short-allowance': ({ ships, port }) => ({
    prose: sentences(
      say`the provisions and water were all but gone in ${listOf(ships.map(ship))}, and the people were put on short allowance.`,
      `The nearest port was ${portInWords(port)}.`,
    ),
  }),
};
