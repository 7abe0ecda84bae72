import type { ModelDesign, OwnShip } from '../../../electron/api/types.ts';
import { call } from '../../client.ts';
import { addBoat, setCrew, setGuns, setRole, type Hand } from './edits.ts';

const NATION = 'britain';
const LENGTH_CM = 35;
const GUNS_A_SIDE = 2;
const ROLES: Hand['role'][] = [
  'captain',
  'mate',
  'helmsman',
  ...Array<Hand['role']>(3).fill('gunner'),
  ...Array<Hand['role']>(4).fill('seaman'),
  ...Array<Hand['role']>(2).fill('marine'),
];

/** A cutter with twelve figures, who can fight as she stands. */
export async function freshShip(name: string): Promise<OwnShip> {
  const design: ModelDesign = { lengthCm: LENGTH_CM, guns: [], crew: [], boats: [], oars: 0 };
  setGuns(design, '6-pounder', 'port', GUNS_A_SIDE);
  setGuns(design, '6-pounder', 'starboard', GUNS_A_SIDE);
  setCrew(design, ROLES.length, await call('crewNames', { nation: NATION, ship: name }));
  for (const [index, hand] of design.crew.entries()) setRole(hand, ROLES[index] ?? 'seaman');
  addBoat(design);
  return { name, type: 'cutter', rig: 'cutter', nation: NATION, design };
}
