/** WAR-2: the parts of a side's view that an admiralty reads. Most sittings read few of them. */
import { turnAt } from '../campaign/calendar.ts';
import { commerceViewOf, type CommerceView } from '../campaign/commerce/view.ts';
import { ForceSheet } from '../campaign/force-view.ts';
import { ShipSheet } from '../campaign/fleet/ship-view.ts';
import { berthViewsOf, errandViewsOf, staysOf, towsOf } from '../campaign/fleet/view.ts';
import { meansOf } from '../campaign/lexicon/means.ts';
import { minefieldViewsOf, outfitsOf } from '../campaign/tasks/view.ts';
import {
  handicapOf,
  objectiveViewsOf,
  reportViewsOf,
  weatherViewOf,
  type Seen,
} from '../campaign/view.ts';
import { straitsMinedAgainst } from '../campaign/war/neutrals.ts';
import { directiveViewsOf, routeViewsOf, warViewOf } from '../campaign/war/view.ts';
import type { BoardView } from './board/board.ts';

type Tasks = BoardView['tasks'];
type Fleet = BoardView['fleet'];
type War = BoardView['war'];

class TasksFile implements Tasks {
  readonly shore: Tasks['shore'];
  readonly #world: Seen;
  readonly #side: string;
  #minefields: Tasks['minefields'] | undefined;
  #outfits: Tasks['outfits'] | undefined;

  constructor(world: Seen, side: string) {
    this.#world = world;
    this.#side = side;
    this.shore = world.state.shore;
  }

  get minefields(): Tasks['minefields'] {
    return (this.#minefields ??= minefieldViewsOf(this.#world, this.#side));
  }

  get outfits(): Tasks['outfits'] {
    return (this.#outfits ??= outfitsOf(this.#world, this.#side));
  }
}

class FleetFile implements Fleet {
  readonly errands: Fleet['errands'];
  readonly tows: Fleet['tows'];
  readonly stays: Fleet['stays'];
  readonly #world: Seen;
  readonly #side: string;
  #berths: Fleet['berths'] | undefined;

  constructor(world: Seen, side: string) {
    this.#world = world;
    this.#side = side;
    this.errands = errandViewsOf(world, side);
    this.tows = towsOf(world, side);
    this.stays = staysOf(world, side);
  }

  get berths(): Fleet['berths'] {
    return (this.#berths ??= berthViewsOf(
      this.#world,
      this.#side,
      (world, ship) => new ShipSheet(world, ship),
    ));
  }
}

class WarFile implements War {
  readonly routes: War['routes'];
  readonly #world: Seen;
  readonly #side: string;
  #straits: War['straits'] | undefined;
  #whole: War | undefined;

  constructor(world: Seen, side: string) {
    this.#world = world;
    this.#side = side;
    this.routes = routeViewsOf(world, side);
  }

  get directives(): War['directives'] {
    return directiveViewsOf(this.#world, this.#side);
  }

  get straits(): War['straits'] {
    return (this.#straits ??= straitsMinedAgainst(this.#world, this.#side));
  }

  get score(): War['score'] {
    return this.#forCouncil().score;
  }

  get convoy(): War['convoy'] {
    return this.#forCouncil().convoy;
  }

  get neutrals(): War['neutrals'] {
    return this.#forCouncil().neutrals;
  }

  get atlantic(): War['atlantic'] {
    return this.#forCouncil().atlantic;
  }

  #forCouncil(): War {
    return (this.#whole ??= warViewOf(this.#world, this.#side));
  }
}

/** Each part is drawn up when it is first read, so it is good only while the state stands still. */
export class Dossier implements BoardView {
  readonly side: BoardView['side'];
  readonly now: BoardView['now'];
  readonly ends: BoardView['ends'];
  readonly gate: BoardView['gate'];
  readonly forces: BoardView['forces'];
  readonly tasks: Tasks;
  readonly fleet: Fleet;
  readonly war: War;
  readonly #world: Seen;
  #reports: BoardView['reports'] | undefined;
  #weather: BoardView['weather'] | undefined;
  #commerce: CommerceView | undefined;

  constructor(world: Seen, side: string) {
    const { now, ends, forces } = world.state;
    this.#world = world;
    this.side = { id: side };
    this.now = now;
    this.ends = ends;
    this.gate = world.scenario.gate;
    this.forces = forces
      .filter((force) => force.side === side)
      .map((force) => new ForceSheet(world, force));
    this.tasks = new TasksFile(world, side);
    this.fleet = new FleetFile(world, side);
    this.war = new WarFile(world, side);
  }

  get turn(): number {
    return turnAt(this.#world.scenario, this.now);
  }

  get has(): BoardView['has'] {
    return meansOf(this.#world.state.setup);
  }

  get handicap(): number {
    return handicapOf(this.#world, this.side.id);
  }

  get objectives(): BoardView['objectives'] {
    return objectiveViewsOf(this.#world, this.side.id);
  }

  get reports(): BoardView['reports'] {
    return (this.#reports ??= reportViewsOf(this.#world, this.side.id));
  }

  get weather(): BoardView['weather'] {
    return (this.#weather ??= weatherViewOf(this.#world));
  }

  get commerce(): CommerceView | undefined {
    const world = this.#world;
    return (this.#commerce ??= world.state.commerce && commerceViewOf(world, this.side.id));
  }
}
