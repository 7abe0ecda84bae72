import type { Named, Scene } from '../../electron/engine/campaign/events.ts';
import { START } from './logs.ts';

/** Typical facts of a war of trade, each with words that its prose must have. */
export function commerceFacts(escort: Named, scene: Scene) {
  const force = { id: 'convoy', name: 'Baltic Convoy', lone: false };
  const [port, bound, due, paidOff] = ['Yarmouth', 'Wingo Sound', START + 3000, []];
  const convoy = { force, sail: 54, grain: false, port };
  const betsey = { id: 'betsey', name: 'Betsey' };
  const trader = { ...betsey, type: 'merchantman', adjective: 'British', sail: 4, cargo: 'hemp' };
  const brig = { id: 'seagull', name: 'Seagull', type: 'brig', adjective: 'British', sail: 1 };
  const granary = { owner: 'germany', country: 'Norway', days: 12.4 };
  return {
    'convoy-gathered': [{ ...convoy, cargo: 'hemp', bound, due }, 'ifty-four sail', '30 April'],
    'escort-called': [
      { force: escort, convoy: force, port, grain: false },
      'to take the Baltic Convoy, at Yarmouth, under convoy',
    ],
    'convoy-ordered': [
      { force, way: 'by the Sound', when: 'breeze', always: true },
      'to go by the Sound and to wait for a commanding breeze',
    ],
    'convoy-weighed': [
      { ...convoy, bound, way: 'by the Skaw', escorts: [escort], singly: false, lateDays: 2 },
      'for Wingo Sound, by the Skaw, under convoy of the Raiding Squadron',
      'two days',
    ],
    'convoy-straggled': [
      { force, scene, ship: 'Betsey', sail: 3, cause: 'fog' },
      '*Betsey* and two more',
    ],
    'convoy-came-in': [
      { ...convoy, lost: 6, points: 5.4, straggler: false, onward: { bound, due }, paidOff },
      'having lost six sail',
      '+5.4 points',
    ],
    'chase-ended': [
      {
        force: escort,
        scene,
        role: 'chaser',
        enemy: ['merchantman', 'merchantman'],
        broughtTo: 1,
        escaped: 1,
      },
      'two merchantmen',
      'One hove to',
    ],
    'prizes-taken': [
      {
        sentIn: { force, port: 'Arendal', crew: 24 },
        prizes: [trader],
        destroyed: [{ ...brig, why: 'sinking' }],
        points: 0,
        paidOff,
      },
      'four sail of British traders (among them *Betsey*)',
      'Twenty-four hands',
      'brig *Seagull* was too much shattered to swim',
    ],
    'sail-lost': [{ force, ships: [betsey], sail: 4, left: 50 }, 'three sail more', 'Fifty sail'],
    'prizes-brought-in': [
      {
        port: 'Arendal',
        prizes: [
          { ...trader, fate: 'sold', points: 4 },
          { ...brig, fate: 'bought in', points: 3.3 },
        ],
        paidOff,
      },
      'condemned as good prize',
      '*Seagull* was brought into Arendal, surveyed, and bought into the service',
      '+7.3 points',
    ],
    'granary-reckoned': [
      { ...granary, hunger: 'bark bread', was: 'short commons', ownPoints: 0, enemyPoints: 3 },
      'bread for twelve days in Norway',
      '3 points to the enemy',
    ],
    'privateer-fitted-out': [{ force, ship: betsey, port: 'Arendal' }, '*Betsey*', 'Arendal'],
    'no-privateer-fitted': [{}, 'privateer'],
    'season-closed': [{ laidUp: due }, 'winter quarters by 30 April'],
    'laid-up-for-winter': [{ until: due, paidOff }, 'until 30 April'],
    'season-opened': [{ ...granary, year: 1809 }, 'season of 1809', 'twelve days'],
  } as const;
}
