/** From a scenario as the player wrote it, to the setup that a campaign is given. */
import { UNDER_FLAG } from '../../ships/catalogue.ts';
import type { ShipClass } from '../../ships/ship-class.ts';
import { seniorOfficersOf } from '../fleet/appointments.ts';
import type { Flag, Objective, Scenario, ScenarioSide } from '../scenario.ts';
import { stockFor } from '../setup.ts';
import type { Setup } from '../state.ts';
import { worldOf } from '../umpire.ts';
import type { ScenarioDocument } from './document.ts';
import { warWatersFor } from './theatres.ts';
import { trafficFor } from './traffic.ts';
import { withTradeThatFits } from '../commerce/fitting.ts';

/** Enough of a setup to find the chart and the classes by, however unfinished the scenario is. */
export function roughSetupOf({ scenario, classes, sea }: ScenarioDocument): Setup {
  const own = Object.fromEntries(classes.map((shipClass) => [shipClass.id, shipClass]));
  const stock = { ...stockFor(scenario) };
  if (scenario.scope !== 'war') delete stock.commerce;
  return {
    ...stock,
    classes: { ...stock.classes, ...own },
    scenario,
    ...(sea && { sea: sea.sea }),
  };
}

/** The classes of a campaign. A ship's flag is her class's, so a navy's foreign ships get a class of their own. */
class Register {
  readonly classes: Record<string, ShipClass>;

  constructor(classes: Record<string, ShipClass>) {
    this.classes = { ...classes };
  }

  enrol<Listed extends { classId: string }>(ship: Listed, countries: readonly string[]): Listed {
    const shipClass = this.classes[ship.classId];
    const [nation] = countries;
    if (!shipClass || nation === undefined || countries.includes(shipClass.nation)) return ship;
    const classId = `${ship.classId}${UNDER_FLAG}${nation}`;
    this.classes[classId] = { ...shipClass, id: classId, nation };
    return { ...ship, classId };
  }
}

function asScored({ port, ...objective }: Objective): Objective {
  const { kind, text, ships, pointsEach } = objective;
  const isOfPort = kind === 'bombard' || kind === 'defend';
  return isOfPort ? { kind, text, ships: [], port, pointsEach } : { kind, text, ships, pointsEach };
}

function furnishSide(scenario: Scenario, side: ScenarioSide, register: Register): ScenarioSide {
  const enrolled = <Body extends Pick<ScenarioSide['pools'][number], 'ships'>>(
    bodies: Body[],
  ): Body[] =>
    bodies.map((body) => ({
      ...body,
      ships: body.ships.map((ship) => register.enrol(ship, side.countries)),
    }));
  const objectives = scenario.scope === 'war' ? [] : side.objectives.map(asScored);
  const commanders = side.commanders.map((name) => name.trim()).filter((name) => name !== '');
  return {
    ...side,
    objectives,
    enemyBoundFor: objectives.some(({ kind }) => kind === 'keep in')
      ? scenario.gate.position
      : null,
    commanders:
      commanders.length > 0
        ? commanders
        : seniorOfficersOf(side.countries[0] ?? '', scenario.lexicon),
    forces: enrolled(side.forces),
    reinforcements: enrolled(side.reinforcements),
    pools: enrolled(side.pools),
  };
}

/** For a document that has passed its check. A built-in scenario comes out as it went in. */
export function furnish(document: ScenarioDocument): Setup {
  const rough = roughSetupOf(document);
  const { chart } = worldOf(rough);
  const written = document.scenario;
  const register = new Register(rough.classes);
  const charted = chart.coasts.map(({ id }) => id);
  const [first, second] = written.sides;
  const scenario: Scenario = {
    ...written,
    coasts: Object.fromEntries(
      Object.entries(written.coasts).filter(([id]) => charted.includes(id)),
    ),
    sides: [furnishSide(written, first, register), furnishSide(written, second, register)],
  };
  const drawn = trafficFor(scenario, chart, !document.sea);
  const armed = (flag: Flag): Flag => ({
    ...flag,
    warships: flag.warships.map((ship) => register.enrol(ship, [flag.id])),
  });
  const traffic = { ...drawn, flags: drawn.flags.map(armed) };
  const setup = withTradeThatFits({ ...rough, classes: register.classes, scenario, traffic });
  const warWaters = scenario.scope === 'war' && !rough.warWaters && warWatersFor(worldOf(setup));
  return warWaters ? { ...setup, warWaters } : setup;
}
