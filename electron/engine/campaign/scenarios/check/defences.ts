/** The ports as the scenario alters them, and its minefields. */
import type { Port } from '../../../chart/chart.ts';
import { patternsOn } from '../../../chart/defences.ts';
import type { PortChanges } from '../../scenario.ts';
import { holderOf } from '../../sides.ts';
import { called, isBlank, repeatsAmong, type Findings } from './findings.ts';
import { sideName } from './powers.ts';

function checkPort(findings: Findings, { id, name }: Port, changes: PortChanges): void {
  const { coalingTph = 0, docks = 0, batteries = [] } = changes;
  const standing = findings.world.chart.defences.ports[id]?.batteries ?? [];
  findings.within('coalingTph', coalingTph, `The rate of coaling at ${name}`, ' tons an hour');
  findings.whole('docks', docks, `The number of docks at ${name}`);
  if (!findings.atMost('batteries', batteries.length, name, 'more batteries')) return;
  for (const battery of batteries) {
    const title = called(battery.name, `a battery at ${name}`);
    if (isBlank(battery.name)) findings.note(`${title} needs a name.`);
    findings.whole('guns', battery.guns, `The number of guns in ${title}`);
    if (!patternsOn(findings.world.chart)[battery.pattern])
      findings.note(`${title} has guns that Dogger does not know. Choose others.`);
    else if (standing.filter((each) => each.id === battery.id).length !== 1) {
      findings.note(`There is no site for ${title} on the shore at ${name}. Remove it.`);
    }
  }
}

/** A battle's account knows a battery by its name. */
function checkBatteryNames(findings: Findings, at: (port: Port) => Findings): void {
  const { chart, scenario } = findings.world;
  const added = (port: Port): { name: string }[] => scenario.ports?.[port.id]?.batteries ?? [];
  const all = chart.ports.flatMap((port) =>
    (chart.defences.ports[port.id]?.batteries ?? []).map(({ name }) => ({ port, name })),
  );
  const isOwn = ({ port, name }: (typeof all)[number]): boolean =>
    added(port).some((each) => each.name === name);
  const chartsFirst = [...all.filter((each) => !isOwn(each)), ...all.filter(isOwn)];
  for (const { port, name } of repeatsAmong(chartsFirst, (each) => each.name).filter(isOwn)) {
    at(port).note(`There are two batteries called ${name.trim()}.`);
  }
}

export function checkDefences(findings: Findings): void {
  const { chart, scenario } = findings.world;
  const at = ({ id, coast }: Port): Findings =>
    findings.at({ item: id, side: holderOf(scenario, coast) === scenario.sides[1].id ? 1 : 0 });
  for (const port of chart.ports) checkPort(at(port), port, scenario.ports?.[port.id] ?? {});
  checkBatteryNames(findings, at);
  for (const [place, side] of scenario.sides.entries()) {
    const { minefields = [] } = side;
    const own = findings.at({ side: place });
    if (!own.atMost('minefields', minefields.length, sideName(side), 'minefields')) continue;
    for (const [index, { centre, radiusNm }] of minefields.entries()) {
      const name = `minefield ${index + 1} of ${sideName(side)}`;
      own.afloat(centre, name);
      own.within('fieldRadiusNm', radiusNm, `The radius of ${name}`, ' miles');
    }
  }
}
