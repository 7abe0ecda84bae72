/** A scenario is of sail or of steam throughout. */
import { ageOf } from '../../../ships/either-age.ts';
import type { ShipClass } from '../../../ships/ship-class.ts';
import { propulsionOf } from '../../seams/propulsion.ts';
import { supplyOf } from '../../seams/supply.ts';
import { holderOf } from '../../sides.ts';
import { periodOf } from '../period.ts';
import type { Findings } from './findings.ts';
import { sideName } from './powers.ts';

const SHIP_OF = { sail: 'a sailing ship', steam: 'a steamer' };

export function checkAgeOf(findings: Findings, name: string, shipClass: ShipClass): void {
  const { age } = periodOf(findings.world.scenario);
  if (ageOf(shipClass) === age) return;
  findings.note(
    `${name} is ${SHIP_OF[ageOf(shipClass)]}, and this scenario is of the age of ${age}. The two cannot meet in one campaign, so take her out.`,
  );
}

/** A period's convoys and privateers are not the scenario's to move, so it must leave them their ports. */
export function checkTrade(findings: Findings): void {
  const { commerce, chart, scenario } = findings.world;
  if (!commerce) return;
  const { trades, privateers } = commerce;
  const needs = [
    ...trades.flatMap(({ side, from, stages }) =>
      [from, ...stages.map(({ to }) => to)].map((port) => ({ side, port })),
    ),
    ...privateers.nests.map(({ port }) => ({ side: privateers.side, port })),
  ];
  for (const side of scenario.sides) {
    const lost = chart.ports.filter(
      ({ id, coast }) =>
        needs.some((need) => need.side === side.id && need.port === id) &&
        holderOf(scenario, coast) !== side.id,
    );
    if (lost.length === 0) continue;
    const names = lost.map(({ name }) => name).join(', ');
    findings.note(
      `The trade of ${sideName(side)} needs ports that it no longer holds: ${names}. Give it their coast again, or make the scenario a sortie.`,
    );
  }
  if (needs.some(({ side }) => !scenario.sides.some(({ id }) => id === side))) {
    findings.note(
      'The file’s sides are not those of its period. It has been altered outside Dogger.',
    );
  }
}

export function checkAge(findings: Findings): void {
  const { world } = findings;
  const { age } = periodOf(world.scenario);
  const underSail = age === 'sail';
  if (propulsionOf(world).windRules !== underSail || supplyOf(world).age !== age) {
    findings.note(
      `The file mixes the ages: its ships are of ${age}, and its rules for moving or supplying them are not. It has been altered outside Dogger.`,
    );
  }
  if (!underSail) return;
  if (world.sea)
    findings.note('A scenario of the age of sail can be played only on the North Sea.');
  for (const [side, { minefields = [], directives = [] }] of world.scenario.sides.entries()) {
    if (minefields.length > 0)
      findings
        .at({ page: 'ports', side })
        .note('There are no mines in the age of sail. Remove the minefields.');
    if (directives.some(({ kind }) => kind === 'lay mines' || kind === 'sweep mines'))
      findings
        .at({ page: 'objectives', side })
        .note('There are no mines to lay or sweep in the age of sail. Remove that objective.');
  }
}
