import type { Named, Scene } from '../../electron/engine/campaign/events.ts';
import { START } from './logs.ts';

/** Typical facts of the fleet, its tasks and its admiralty, each with words that its prose must have. */
export function fleetFacts(force: Named, other: Named, scene: Scene) {
  const ship = { id: 'berlin', name: 'Berlin', type: 'light cruiser' };
  const [ships, port, later] = [[ship], 'Emden', START + 3000];
  const atSea = { force, scene };
  const mine = { ...atSea, ship: 'Berlin', position: scene.position };
  const dock = { ship, port, refit: false };
  return {
    'ship-lost': [{ ...atSea, ship, cause: 'foundered' }, 'light cruiser *Berlin*', 'E8'],
    'pumps-held': [{ ...atSea, ships }, '*Berlin*'],
    transferred: [{ force, from: other, ships }, 'left the Bight Patrol to join'],
    'flag-shifted': [{ force, ship }, 'flag to *Berlin*'],
    renamed: [{ what: 'ship', id: 'a', was: 'Berlin', name: 'Bonn' }, 'renamed *Bonn*'],
    'sent-to-dock': [{ force, ships, port, refit: false }, 'to Emden for repairs'],
    docked: [{ ...dock, begins: START, ready: later }, 'Emden', '30 April'],
    'queue-changed': [{ ship, port, ready: later }, '*Berlin* for 30 April'],
    undocked: [{ ...dock, mended: true }, '*Berlin*', 'Emden'],
    rejoined: [{ force, ships, port, formed: false }, 'joined the Raiding Squadron at Emden'],
    'errand-belayed': [{ force }, 'kept back'],
    reinforced: [
      { ships, port, forceName: force.name, calledForward: true, anachronisms: [] },
      'Called forward early',
    ],
    'crew-rated': [{ ships, crew: 'crack' }, 'a crack ship'],
    'coaled-at-sea': [{ ...atSea, collier: ship, cargoLeftT: 1200 }, '1,200 tons'],
    'tugs-sent': [{ ...atSea, port, due: later }, 'from Emden', '22:00 on 30 April'],
    'taken-in-tow': [{ ...atSea, ships, port, by: null }, 'tow to Emden'],
    'help-sent': [{ force, to: other }, 'tow in the Bight Patrol'],
    'neutral-stay': [{ force, port: 'Bergen', until: later }, 'Bergen', 'interned'],
    'internment-near': [{ force, port: 'Bergen', until: later, sailing: true }, 'by 22:00'],
    interned: [{ force, ships, port: 'Bergen' }, 'was interned'],
    'prize-disposed-of': [{ ship, captor: 'germany', port }, 'in to Emden'],
    'sweep-ended': [atSea, 'Dogger Bank (E8)'],
    anchored: [{ ...atSea, until: null }, 'Dogger Bank (E8)'],
    weighed: [atSea, 'weighed anchor'],
    'rendezvous-kept': [{ ...atSea, other, merging: false }, 'the Bight Patrol'],
    'task-given-up': [{ ...atSea, task: 'lay mines', why: 'weather' }, 'too high to lay mines'],
    'mines-laid': [{ ...atSea, mines: 144, radiusNm: 3 }, '144 mines', 'six miles across'],
    'mines-swept': [{ ...atSea, found: true, mines: 9, cleared: true }, 'nine mines', 'clear'],
    'mines-passed': [{ ...atSea, known: true }, 'unharmed'],
    'mines-sighted': [mine, '*Berlin*', 'marked on the chart'],
    'mine-struck': [{ ...mine, known: true, harm: 'crippled', casualties: 4 }, 'four men'],
    'bombardment-opened': [
      { ...atSea, port: 'Tyne', rangeNm: 6, seen: [] },
      'the Tyne',
      'six miles',
    ],
    'port-attacked': [{ port, scene, defenders: [other] }, 'The Bight Patrol'],
    'works-mended': [{ port }, 'Emden made good'],
    'temper-set': [{ temper: 'bold' }, 'bold men'],
    'mission-drawn': [
      { mission: 'scout', forces: [force], whereabouts: 'off Tyne' },
      'scouting sweep off the Tyne',
      'Raiding Squadron',
    ],
    'news-weighed': [{ square: 'A7', forces: [force] }, 'A7', 'raised steam'],
    'order-refused': [{ force, refusal: 'It has no coal.' }, 'It has no coal.'],
    'roll-overruled': [
      { title: 'Open square', was: [7], faces: [1], again: false },
      'showed 7, and I have made it 1',
    ],
    'role-changed': [{ from: 'Germany', to: 'The Entente' }, 'command for the Entente'],
    'carried-on': [{ title: 'The War', ships: 40, ends: null }, 'forty more ships'],
  } satisfies Record<string, [object, ...string[]]>;
}
