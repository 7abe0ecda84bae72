import { z } from 'zod';
import farFlags from '../../../../assets/scenarios/far-flags.json' with { type: 'json' };
import { trafficSchema, type Flag, type Scenario } from '../scenario.ts';
import { PLAIN_SETUP } from '../setup.ts';

const farFlagSchema = trafficSchema.shape.flags.element
  .omit({ havens: true })
  .extend({ homePorts: z.array(z.string()).min(1) });

/** A flag before it is put on a chart. Its vessels are bound for `homePorts` if it has no port there. */
export type Country = z.infer<typeof farFlagSchema>;

const FAR_COUNTRIES = z.array(farFlagSchema).parse(farFlags);

function offTheChart({ havens, ...flag }: Flag): Country {
  return { ...flag, homePorts: havens.slice(0, 2).map(({ name }) => name) };
}

export const COUNTRIES: readonly Country[] = [
  ...PLAIN_SETUP.traffic.flags.map(offTheChart),
  ...FAR_COUNTRIES,
];

/** For a country of the player's own: names that could be painted on any stern. */
const PLAIN_NAMES = {
  boatNames:
    'Anna Maria Aurora Fortuna Luna Stella Rosa Marina Clara Flora Delfin Vesta Alma Nora Iris Lena'.split(
      ' ',
    ),
  steamerNames:
    'Orion Sirius Vega Castor Pollux Atlas Mercur Neptun Saturn Urania Concordia Minerva Ceres Triton Argo Helios'.split(
      ' ',
    ),
  cargoes: ['grain', 'timber', 'coal', 'machinery', 'salt', 'general cargo'],
};
const USUAL_SHARE = 2;

export function countryOf({ countries = [] }: Pick<Scenario, 'countries'>, id: string): Country {
  const known = COUNTRIES.find((country) => country.id === id);
  if (known) return known;
  const own = countries.find((country) => country.id === id);
  const country =
    own?.name.trim() || id.replace(/(?<!\p{L})\p{L}/gu, (first) => first.toUpperCase());
  const adjective = own?.adjective.trim() || country;
  return {
    id,
    country,
    adjective,
    share: USUAL_SHARE,
    homePorts: [country],
    warships: [],
    ...PLAIN_NAMES,
  };
}

/** Every country that has a part in a scenario, once each. */
export function countriesIn({ sides, coasts, northernWaters }: Scenario): string[] {
  const { squares, flags, watchedBy } = northernWaters;
  const named = [
    ...sides.flatMap(({ countries, alliedFlags }) => [...countries, ...alliedFlags]),
    ...Object.values(coasts),
    ...(squares.length > 0 ? [...flags, watchedBy] : []),
  ];
  return [...new Set(named)].filter((id) => id !== '');
}
