/** Changes to what one side cannot know. */
import type { CampaignEvent } from '../../electron/engine/campaign/events.ts';
import { sideOf } from '../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../electron/engine/campaign/state.ts';
import { DAY, HOUR } from '../../electron/engine/clock.ts';
import { middleOf, place, reportOf, sailingTo, type SideId } from '../engine/campaign/sea.ts';

export interface Truth {
  state: Campaign;
  events: CampaignEvent[];
}

export const DISGUISES: Record<string, (truth: Truth, enemy: SideId) => void> = {
  'the enemy’s forces': ({ state }, enemy) => {
    for (const force of state.forces.filter(({ side }) => side === enemy)) {
      const order = sailingTo(middleOf('I5'));
      Object.assign(force, { position: middleOf('E4'), square: 'E4', port: null, order });
      Object.assign(force, { track: [], wake: [], speedKn: 7, silent: !force.silent });
      for (const ship of force.ships) {
        ship.coalT /= 2;
        ship.condition.hullDamage = 0.5;
      }
    }
    place(state, enemy, { id: 'reinforcement' });
  },
  'the enemy’s knowledge and score': ({ state }, enemy) => {
    const side = sideOf(state, enemy);
    side.reports = [reportOf(middleOf('I5'), state.now - HOUR)];
    Object.assign(side, { serial: 999, pools: [], opinion: { Norway: -9 } });
    side.points.shipping += 50;
    side.standingOrders['hostile steamer'] = 'sink';
  },
  'the seed, the coming weather and news on its way': ({ state }) => {
    state.seed = 'another';
    for (const system of state.weather.systems) {
      Object.assign(system, { until: system.until + DAY, drift: { courseDeg: 1, speedKn: 1 } });
    }
    const report = reportOf(middleOf('F6'), state.now);
    state.stories.push({ side: state.player, arrives: state.now + HOUR, haven: 'Emden', report });
  },
  'secret dice': ({ events }) => {
    for (const roll of events.flatMap(({ rolls }) => rolls).filter(({ secret }) => secret)) {
      roll.faces = roll.faces.map((face) => (face % roll.sides) + 1);
      Object.assign(roll, { total: roll.total + 1, row: 'Otherwise' });
    }
  },
  'the enemy’s past': (truth) => {
    truth.events = truth.events.filter(({ knownTo }) => knownTo.includes(truth.state.player));
  },
};
