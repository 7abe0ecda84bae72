import type { Anachronism, ShipNamed } from '../../../engine/campaign/fleet/facts.ts';
import { countTypes } from '../../../engine/campaign/force.ts';
import { forceInWords, portInWords, shipsByName } from '../../names.ts';
import { shipsInWords } from '../../phrases.ts';
import { say, sentences, ship, type Prose } from '../../prose.ts';
import { oneOf, type Tellers } from '../../telling.ts';

export function named(ships: readonly ShipNamed[]): Prose {
  return shipsByName(ships.map(({ name }) => name));
}

function warningOf({ ship: name, completed, recalled }: Anachronism): Prose {
  const doubt = recalled && ' (a date recalled, and not checked)';
  return say`The real ${ship(name)} was not completed until ${completed}${doubt}.`;
}

export const MUSTER_TELLERS: Tellers<
  'transferred' | 'flag-shifted' | 'renamed' | 'reinforced' | 'crew-rated' | 'prize-disposed-of'
> = {
  transferred: ({ force, from, ships }, occasion) => ({
    prose: sentences(
      say`${named(ships)} left ${forceInWords(from, occasion)} to join ${forceInWords(force, occasion)}.`,
    ),
  }),
  'flag-shifted': (fact, occasion) => ({
    prose: sentences(
      say`${forceInWords(fact.force, occasion)} shifted its flag to ${ship(fact.ship.name)}.`,
    ),
  }),
  renamed: ({ what, was, name }) => ({
    prose: {
      ship: say`${ship(was)} was renamed ${ship(name)}.`,
      captain: say`The Navy List was corrected: for ${was}, read ${name}.`,
      force: say`${was} was known from now on as ${name}.`,
    }[what],
    quiet: true,
  }),
  reinforced: ({ ships, port, forceName, calledForward, anachronisms }, occasion) => {
    const types = shipsInWords(countTypes(ships.map(({ type }) => type)));
    const verb = oneOf(occasion, port, ['reported for duty at', 'joined the fleet at']);
    const alone = ships.length === 1 && ships[0]?.name === forceName;
    const bound = !alone && say`, for ${forceInWords({ name: forceName, lone: false }, occasion)}`;
    return {
      prose: sentences(
        say`${calledForward && 'Called forward early, '}${named(ships)} (${types}) ${verb} ${portInWords(port)}${bound}.`,
        ...anachronisms.map(warningOf),
      ),
    };
  },
  'crew-rated': ({ ships, crew }, occasion) => ({
    prose:
      crew === 'crack'
        ? oneOf(occasion, ships[0]?.name ?? '', [
            say`Long sea time had made ${named(ships)} a crack ship.`,
            say`${named(ships)} was by now reckoned a crack ship.`,
          ])
        : say`The raw hands in ${named(ships)} had shaken down into a trained crew.`,
    quiet: true,
  }),
  'prize-disposed-of': ({ ship: { name }, port }) => ({
    prose:
      port === null
        ? say`${ship(name)}, which had struck, could not be brought in, and was sunk once her people were off.`
        : say`A prize crew was put aboard ${ship(name)}, to take her in to ${portInWords(port)} and lay her up.`,
  }),
};
