/** HND-4: what a skirmish adds to the tabletop's papers, so that it can be played by hand. */
import type { Replay } from '../engine/battles/replay.ts';
import type { FigureState, ShotKind } from '../engine/battles/skirmish/battle.ts';
import { FIREARMS, GUN_TYPES } from '../engine/battles/skirmish/design.ts';
import { ruleFor } from '../engine/battles/skirmish/ordnance.ts';
import type { BoatShown, FigureShown, SkirmishHead } from '../engine/battles/skirmish/parts.ts';
import { skirmishTablesUnder, type Cell } from '../engine/battles/skirmish/tables.ts';
import type { Edits } from '../engine/tables/edits.ts';

type Fought = Pick<Replay, 'ships' | 'turns' | 'under'>;

export interface Company {
  figures: (FigureShown & FigureState & { aboard: boolean })[];
  boats: (BoatShown & { state: 'stowed' | 'away' | 'sunk'; manned: number })[];
}

export interface SkirmishBriefing extends Pick<
  SkirmishHead,
  'terms' | 'yardsPerCm' | 'changeCm' | 'swingTurns' | 'outCm'
> {
  /** SKM-2: by the point of sail, the share of her move that a ship makes. */
  sailing: Record<string, number>;
  rowerCm: number;
  /** Where each band of range ends, and a row for each weapon and shot that is in the battle. */
  bandsCm: number[];
  fire: { weapon: string; shot: string | null; cells: Cell[]; published: boolean }[];
}

/** The figures and boats of one ship or battery, as they are now. */
export function companyOf({ under, turns }: Fought, place: number): Company | null {
  const [head, now] = [under?.skirmish, turns.at(-1)?.under?.skirmish];
  if (!head || !now) return null;
  return {
    figures: head.figures.flatMap((figure, index) => {
      const state = now.figures[index];
      return figure.home === place && state
        ? [{ ...figure, ...state, aboard: state.on === place }]
        : [];
    }),
    boats: head.boats.flatMap((boat, index) => {
      const { ship, state = 'stowed' } = now.boats[index] ?? {};
      const manned = now.figures.filter(({ on }) => on === boat.place).length;
      return ship === place ? [{ ...boat, state, manned }] : [];
    }),
  };
}

export function skirmishBriefingOf(
  { under, ships }: Fought,
  edits?: Edits,
): SkirmishBriefing | null {
  if (!under?.skirmish) return null;
  const { terms, yardsPerCm, changeCm, swingTurns, outCm, figures, boats } = under.skirmish;
  const tables = skirmishTablesUnder(edits);
  const guns = [...ships.flatMap((ship) => ship.under?.skirmish ?? []), ...boats].flatMap(
    (each) => each.guns,
  );
  const fire = [
    ...GUN_TYPES.filter((type) => guns.some((gun) => gun.type === type)).flatMap((weapon) =>
      Object.entries(tables.guns[weapon].shots).map(([shot, cells]) => {
        return { weapon, shot, cells, published: ruleFor(weapon, shot as ShotKind) === 'SKM-8' };
      }),
    ),
    ...FIREARMS.filter((arm) => figures.some((figure) => figure.arm === arm)).map((weapon) => {
      return { weapon, shot: null, cells: tables.arms[weapon].cells, published: false };
    }),
  ];
  const bands = Math.max(0, ...fire.map(({ cells }) => cells.length));
  return {
    terms,
    yardsPerCm,
    changeCm,
    swingTurns,
    outCm,
    sailing: tables.sailing,
    rowerCm: tables.boats.rowerCm,
    bandsCm: tables.gunnery.bandsCm.slice(0, bands),
    fire,
  };
}
