/** The changes that the editor makes to a model. Each is made in place. */
import type { ModelDesign, Output } from '../../../electron/api/types.ts';

export type Terms = Output<'shipTerms'>;
export type Gun = ModelDesign['guns'][number];
export type Hand = ModelDesign['crew'][number];
export type Boat = ModelDesign['boats'][number];
/** Changes in a row that name the same gesture are one step to undo. */
export type Edit = (change: (design: ModelDesign) => unknown, gesture?: string) => void;

const OPPOSITE: Partial<Record<Gun['mount'], Gun['mount']>> = {
  port: 'starboard',
  starboard: 'port',
};
/** How far the outermost of a row of guns stands from its middle, and the most between two. */
const SPREAD = { most: 0.8, apart: 0.4, apartAtAnEnd: 1 };
const BOATS: Boat[] = [
  { name: 'jolly boat', oars: 4, seats: 6 },
  { name: 'cutter', oars: 6, seats: 8 },
  { name: 'launch', oars: 6, seats: 10 },
];

export function isChaser({ mount }: Pick<Gun, 'mount'>): boolean {
  return mount === 'bow' || mount === 'stern';
}

export function countOf({ guns }: ModelDesign, type: Gun['type'], mount: Gun['mount']): number {
  return guns.filter((gun) => gun.type === type && gun.mount === mount).length;
}

function twinOf({ guns }: ModelDesign, { type, mount, along }: Gun): Gun | undefined {
  return guns.find(
    (gun) => gun.mount === OPPOSITE[mount] && gun.type === type && gun.along === along,
  );
}

export function hasLikeSides(design: ModelDesign): boolean {
  const isPaired = ({ type }: Gun): boolean =>
    countOf(design, type, 'port') === countOf(design, type, 'starboard');
  return design.guns.every((gun) => !OPPOSITE[gun.mount] || (isPaired(gun) && twinOf(design, gun)));
}

/** Her starboard side takes the guns of her port side, as far as she may have so many. */
export function mirror(design: ModelDesign, mostGuns: number): void {
  const others = design.guns.filter(({ mount }) => !OPPOSITE[mount]);
  const port = design.guns
    .filter(({ mount }) => mount === 'port')
    .slice(0, Math.floor((mostGuns - others.length) / 2));
  design.guns = [...port, ...port.map((gun): Gun => ({ ...gun, mount: 'starboard' })), ...others];
}

/** The guns of that side or end are then spaced evenly, in the order in which they stood. */
export function setGuns(
  design: ModelDesign,
  type: Gun['type'],
  mount: Gun['mount'],
  count: number,
): void {
  const had = countOf(design, type, mount);
  if (count === had) return;
  const row = design.guns.filter((gun) => gun.mount === mount).sort((a, b) => a.along - b.along);
  const spare = row.filter((gun) => gun.type === type).slice(count);
  const fresh = Array.from({ length: count - had }, (): Gun => ({ type, mount, along: 0 }));
  const kept = [...row.filter((gun) => !spare.includes(gun)), ...fresh];
  const usual = isChaser({ mount }) ? SPREAD.apartAtAnEnd : SPREAD.apart;
  const gaps = Math.max(1, kept.length - 1);
  // Volley guns go out to her ends, clear of her broadside.
  const apart = mount === 'rail' ? 2 / gaps : Math.min(usual, (2 * SPREAD.most) / gaps);
  for (const [nth, gun] of kept.entries())
    gun.along = tidy(mount === 'rail' ? nth * apart - 1 : (nth - (kept.length - 1) / 2) * apart);
  design.guns = [...design.guns.filter((gun) => gun.mount !== mount), ...kept];
}

function tidy(along: number): number {
  return Math.round(100 * Math.min(1, Math.max(-1, along))) / 100 || 0;
}

export function moveGun(
  design: ModelDesign,
  index: number,
  along: number,
  withTwin: boolean,
): void {
  const gun = design.guns[index];
  if (!gun) return;
  const twin = withTwin && twinOf(design, gun);
  gun.along = tidy(along);
  if (twin) twin.along = gun.along;
}

/** New figures are seamen, under the first of `names` that nobody has. */
export function setCrew({ crew }: ModelDesign, count: number, names: readonly string[]): void {
  crew.splice(count);
  while (crew.length < count) {
    const name = names.find((each) => !crew.some((hand) => hand.name === each));
    crew.push({ name: name ?? `Seaman ${crew.length + 1}`, role: 'seaman', arm: 'cutlass' });
  }
}

/** A marine takes up a musket, unless he has a firearm already. */
export function setRole(hand: Hand, role: Hand['role']): void {
  hand.role = role;
  if (role === 'marine' && hand.arm === 'cutlass') hand.arm = 'musket';
}

/** One figure to a line: "Tom Oakes, gunner, musket". What is neither a role nor an arm is his name. */
export function handsIn(
  text: string,
  { roles, arms, limits }: Terms,
): (Partial<Hand> & { name: string })[] {
  return text.split(/\r?\n/).flatMap((line) => {
    const cells = line.split(/[\t,;]/).map((cell) => cell.trim());
    const [first = '', ...rest] = cells.filter((cell) => cell !== '');
    const [role, arm] = [
      roles.find((each) => rest.some((cell) => cell.toLowerCase() === each)),
      arms.find((each) => rest.some((cell) => cell.toLowerCase() === each)),
    ];
    const more = rest.filter((cell) => cell.toLowerCase() !== role && cell.toLowerCase() !== arm);
    const name = [first, ...more].join(', ').slice(0, limits.nameLength).trim();
    return name === '' ? [] : [{ name, ...(role && { role }), ...(arm && { arm }) }];
  });
}

/** They take the places from `from` down, and the crew grows if it must. */
export function enterHands(
  design: ModelDesign,
  from: number,
  hands: ReturnType<typeof handsIn>,
): void {
  setCrew(design, Math.max(design.crew.length, from + hands.length), []);
  for (const [nth, { role, ...given }] of hands.entries()) {
    const hand = design.crew[from + nth];
    if (hand && role) setRole(hand, role);
    Object.assign(hand ?? {}, given);
  }
}

export function addBoat({ boats }: ModelDesign): void {
  const free = BOATS.find(({ name }) => !boats.some((boat) => boat.name === name));
  boats.push({ ...(free ?? { name: 'gig', oars: 4, seats: 5 }) });
}

/** What will tell against her in play. None of it stops her from fighting. */
export function remarksOn({ crew, guns, oars }: ModelDesign): string[] {
  const has = (role: Hand['role']): boolean => crew.some((hand) => hand.role === role);
  return [
    !has('captain') && 'She has no captain.',
    !has('helmsman') && 'She has no helmsman, so another hand must steer.',
    guns.length === 0 && 'She has no guns.',
    oars > crew.length && 'She has more oars than figures.',
  ].filter((remark) => remark !== false);
}
