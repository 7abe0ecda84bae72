/** Changes that a player might make to a scenario, wise or not, and some that only a damaged file would have. */
import type { ScenarioSide } from '../../../../electron/engine/campaign/scenario.ts';
import { COUNTRIES } from '../../../../electron/engine/campaign/scenarios/countries.ts';
import {
  scenarioDocumentSchema,
  type ScenarioDocument,
} from '../../../../electron/engine/campaign/scenarios/document.ts';
import { chartOf } from '../../../../electron/engine/chart/chart-of.ts';
import { patterns } from '../../../../electron/engine/chart/defences.ts';
import { Cup } from '../../../../electron/engine/dice/cup.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { shipClasses } from '../../../../electron/engine/ships/catalogue.ts';

const JUNK = [
  0,
  -1,
  0.5,
  1,
  7,
  99,
  1e9,
  '',
  ' ',
  'hull',
  'nowhere',
  'umpire',
  'germany-1',
  null,
  true,
  [],
];

export function mutated(original: ScenarioDocument, seed: string): ScenarioDocument {
  const document = { ...structuredClone({ ...original, sea: undefined }), sea: original.sea };
  const { scenario } = document;
  const chart = chartOf(document.sea ?? {});
  const cup = new Cup(keyedDice(seed), 'mutation');
  let drawn = 0;
  const any = <Item>(items: readonly Item[]) =>
    (items.length > 0 ? cup.draw(`${drawn++}`, items) : undefined)!;
  const upTo = (most: number) => Math.floor(cup.drawBetween(`${drawn++}`, 0, most + 1));
  const place = () => chart.nearestSea({ x: upTo(chart.widthNm), y: upTo(chart.heightNm) });
  const country = () => any([...COUNTRIES.map(({ id }) => id), 'ruritania']);
  const portOf = ({ countries }: ScenarioSide) =>
    (
      any(chart.ports.filter(({ coast }) => countries.includes(scenario.coasts[coast]!))) ??
      any(chart.ports)
    ).id;
  const ship = () => ({ id: `new.${drawn}`, name: `New ${drawn}`, classId: any(shipClasses()).id });
  const day = (days: number) =>
    new Date(Date.parse(scenario.begins) + days * 864e5).toISOString().slice(0, 10);

  const [side, enemy] = [scenario.sides, scenario.sides.toReversed()][upTo(1)] as [
    ScenarioSide,
    ScenarioSide,
  ];
  const body = any(side.forces);
  const ids = body.ships.map(({ id }) => id);
  const changes: (() => unknown)[] = [
    () => (body.position = place()),
    () => (body.position = any(enemy.forces).position = place()),
    () => (body.port = portOf(side)),
    () => (body.speedKn = 1 + upTo(44)),
    () => (body.escorts = any(side.forces).id),
    () =>
      (body.plans = [
        { kind: any(['sail', 'patrol', 'sweep'] as const), waypoints: [place(), place()] },
      ]),
    () => (body.plans = [{ kind: 'sail', waypoints: [], port: any(chart.ports).id }]),
    () => (body.plans = [{ kind: 'bombard', waypoints: [], port: portOf(enemy) }]),
    () => body.ships.push(ship()),
    () => body.ships.forEach((each) => (each.classId = any(shipClasses()).id)),
    () =>
      body.ships.forEach((each) =>
        Object.assign(each, { coalPct: any([0, 3, 50]), hullPct: upTo(95), enginesPct: upTo(95) }),
      ),
    () => (side.losses = [...(side.losses ?? []), { ...body.ships.pop()!, on: day(-3), how: '' }]),
    () => {
      side.forces = [body];
      [side.objectives, enemy.objectives] = [[], []];
    },
    () => (side.pools = [{ port: portOf(side), reachNm: 10 + upTo(900), ships: [ship(), ship()] }]),
    () =>
      side.reinforcements.push({
        arrives: day(upTo(2)),
        port: portOf(side),
        force: any([body.name, 'Latecomers']),
        ships: [ship()],
      }),
    () =>
      (side.minefields = [place(), body.position ?? place()].map((centre) => ({
        centre,
        radiusNm: 1 + upTo(9),
        known: any([true, false]),
      }))),
    () =>
      side.objectives.push({
        kind: 'bombard',
        text: 'Shell it.',
        ships: [],
        port: portOf(enemy),
        pointsEach: 9,
      }),
    () =>
      side.objectives.push({
        kind: 'defend',
        text: 'Hold it.',
        ships: [],
        port: portOf(side),
        pointsEach: 9,
      }),
    () =>
      side.objectives.push({
        kind: any(['break out', 'get home'] as const),
        text: 'Go.',
        ships: ids,
        pointsEach: 4,
      }),
    () =>
      (side.directives = [
        {
          on: day(upTo(1)),
          kind: any(['lay mines', 'sweep mines', 'raid trade', 'show the flag'] as const),
          title: 'Do it',
          text: '',
          at: place(),
          strength: upTo(30),
          hours: 4,
          points: 9,
        },
      ]),
    () => {
      side.carried = { warships: upTo(50), shipping: upTo(50), objectives: upTo(50) - 25 };
      scenario.underWaySince = day(-upTo(90));
    },
    () => (side.commanders = []),
    () => side.countries.push(country()),
    () => side.alliedFlags.push(country()),
    () => (scenario.coasts[any(chart.coasts).id] = country()),
    () =>
      chart.coasts.forEach(
        ({ id }) =>
          enemy.countries.includes(scenario.coasts[id]!) ||
          (scenario.coasts[id] = side.countries[0]!),
      ),
    () => (scenario.canal = any(['', country()])),
    () =>
      (scenario.northernWaters = {
        squares: chart.squares.filter(() => upTo(1) === 0),
        flags: [country()],
        watchedBy: country(),
      }),
    () => (scenario.gate = { name: 'the ocean', position: place(), radiusNm: 5 + upTo(95) }),
    () => (scenario.scope = any(['sortie', 'war'] as const)),
    () => (scenario.begins = `${1890 + upTo(40)}-${10 + upTo(2)}-0${1 + upTo(8)}T12:00:00Z`),
    () => {
      const port = any([body.port, portOf(side), any(chart.ports).id]);
      const battery = {
        id: 'added.1',
        name: `New ${drawn}`,
        pattern: any(Object.keys(patterns)),
        guns: 1 + upTo(5),
        height: 'hillside',
      } as const;
      const dismantled = chart.defences.ports[port]!.batteries.map(({ id }) => id).slice(upTo(1));
      scenario.ports = {
        ...scenario.ports,
        [port]: {
          coalingTph: any([0, 1, 500]),
          docks: upTo(1),
          dismantled,
          unmined: true,
          batteries: [battery].slice(upTo(1)),
        },
      };
    },
    ...Array.from({ length: 6 }, () => () => {
      let branch = scenario as Record<string, unknown>;
      let key = any([...Object.keys(branch), ...Array<string>(12).fill('sides')]);
      while (typeof branch[key] === 'object' && Object.keys(branch[key] ?? {}).length > 0) {
        branch = branch[key] as typeof branch;
        key = any(Object.keys(branch));
      }
      branch[key] = structuredClone(any(JUNK));
    }),
  ];
  any(changes)();
  return scenarioDocumentSchema.safeParse(document).success ? document : original;
}
