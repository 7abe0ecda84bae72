/** Whether ships can go where the scenario sends them. It is asked only once the rest is sound. */
import { carryOutPlan } from '../../../admiralty/first-orders.ts';
import { keyedDice } from '../../../dice/dice.ts';
import { lengthOf, type Point } from '../../../plane.ts';
import { Refusal } from '../../../refusal.ts';
import { beginCampaign } from '../../begin.ts';
import { forceOf } from '../../force.ts';
import { isVerdictDue } from '../../objectives.ts';
import { obey } from '../../orders.ts';
import type { Plan, ScenarioForce, ScenarioSide } from '../../scenario.ts';
import { found, mayUseCanal, portOf } from '../../sides.ts';
import type { Setup } from '../../state.ts';
import { umpireOf, type Umpire } from '../../umpire.ts';
import { basesOf } from '../trade-lanes.ts';
import type { Findings } from './findings.ts';
import { forceName } from './fleets.ts';
import { sideName } from './powers.ts';

const LEAST_BEAT_NM = 5;
const TRIAL_SEED = 'trial';

/** Every place that a side uses must lie in the same sea as the way out, and so as the enemy's. */
function checkOneSea(findings: Findings, side: ScenarioSide): void {
  const { world } = findings;
  const { chart, scenario } = world;
  const isJoined = (position: Point, canal = mayUseCanal(scenario, side.id)): boolean =>
    chart.route(position, scenario.gate.position, { canal }) !== null;
  const cutOff = 'has no way by sea to the way out of the chart';
  if (!basesOf(world, side.id).some(({ position }) => isJoined(position, false))) {
    findings
      .at({ page: 'objectives' })
      .note(`${sideName(side)} ${cutOff}. Move the way out, or open a channel in the sea.`);
    return;
  }
  for (const force of side.forces) {
    const places = [portOf(world, force.port).position, force.position ?? []].flat();
    if (places.every((place) => isJoined(place))) continue;
    findings.at({ item: force.id }).note(`${forceName(force)}, or its base, ${cutOff}.`);
  }
  const ports = new Set(
    [...side.reinforcements, ...side.pools].map(({ port }) => portOf(world, port)),
  );
  for (const { name, position } of ports) {
    if (!isJoined(position)) findings.at({ page: 'reserves' }).note(`${name} ${cutOff}.`);
  }
}

function isSound(findings: Findings, force: ScenarioForce, plan: Plan): boolean {
  const { chart, scenario } = findings.world;
  const { kind, waypoints, port, speedKn = force.speedKn } = plan;
  const name = forceName(force);
  const before = findings.problems.length;
  findings.within('speedKn', speedKn, `The speed in the orders of ${name}`, ' knots');
  if (!findings.atMost('waypoints', waypoints.length, `The route of ${name}`, 'waypoints'))
    return false;
  for (const [index, waypoint] of waypoints.entries()) {
    const what = `Waypoint ${index + 1} of ${name}`;
    if (
      findings.afloat(waypoint, what) &&
      !chart.route(waypoint, scenario.gate.position, { canal: true })
    ) {
      findings.note(`${what} cannot be reached by sea.`);
    }
  }
  if (kind === 'patrol' && lengthOf(waypoints) < LEAST_BEAT_NM) {
    findings.note(
      `The patrol of ${name} needs two waypoints, at least ${LEAST_BEAT_NM} miles apart.`,
    );
  } else if (kind === 'bombard' && port === undefined) {
    findings.note(`${name} is to bombard, and needs a port to fire on.`);
  } else if (waypoints.length === 0 && (kind === 'sweep' || port === undefined)) {
    findings.note(
      `The orders of ${name} lead nowhere. Click a waypoint on the chart${kind === 'sail' ? ', or choose a port' : ''}.`,
    );
  }
  return findings.problems.length === before;
}

/** Each plan is given in earnest, so that the words of any refusal are the rules' own. */
function checkOrders(findings: Findings, umpire: Umpire, listed: ScenarioForce): void {
  const force = found(forceOf(umpire.state, listed.id), `force ${listed.id}`);
  const { escorts: escortedId, plans } = listed;
  const name = forceName(listed);
  try {
    if (escortedId !== null) {
      if (forceOf(umpire.state, escortedId)?.side !== force.side) {
        findings.note(`${name} is to escort a force that its side does not have.`);
      } else
        obey(
          umpire,
          force.side,
          { kind: 'escort', forceId: force.id, escortedId },
          { kind: 'plan' },
        );
    } else if (findings.atMost('plans', plans.length, name, 'plans')) {
      for (const plan of plans)
        if (isSound(findings, listed, plan)) carryOutPlan(umpire, force, plan);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    findings.note(`${name} cannot obey its opening orders: ${error.message}`);
  }
}

export function checkPassages(findings: Findings, setup: Setup): void {
  const { scenario } = setup;
  const [first, second] = scenario.sides;
  for (const [place, side] of scenario.sides.entries())
    checkOneSea(findings.at({ side: place }), side);
  if (findings.problems.length > 0) return;

  const idle = (side: ScenarioSide): ScenarioSide => ({
    ...side,
    forces: side.forces.map((force) => ({ ...force, escorts: null, plans: [] })),
  });
  const waiting: Setup = {
    ...setup,
    scenario: { ...scenario, sides: [idle(first), idle(second)] },
  };
  const { state } = beginCampaign({ setup: waiting, seed: TRIAL_SEED });
  const umpire = umpireOf(state, keyedDice(TRIAL_SEED));
  if (isVerdictDue(umpire)) {
    findings
      .at({ page: 'objectives' })
      .note(
        'Every objective is settled before the first move. Give a side something to do: a port to bombard, or ships to get out.',
      );
  }
  for (const [place, { forces }] of scenario.sides.entries()) {
    for (const force of forces)
      checkOrders(findings.at({ side: place, item: force.id }), umpire, force);
  }
}
