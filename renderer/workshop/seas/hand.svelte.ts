import type { Point } from '../../../electron/api/types.ts';
import type { View } from '../../chart/base/frame.ts';
import { steerByKey } from '../../chart/base/keys.ts';
import type { Viewport } from '../../chart/base/viewport.svelte.ts';
import { deskOf } from './desk.ts';
import type { Drag, Easel } from './easel.svelte.ts';
import { bounded, layoutOf, within, type Layout } from './layout.ts';
import { withoutPin, type Pin } from './marks.ts';

/** The arrow keys move the cursor so far on the screen, so zooming in makes them finer. */
const KEY_STEP_PX = 12;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export type Grip = 'whole' | 'corner' | 'columns' | 'rows';

/** What the pointer and the keys do on the board. Places are in squares. */
export class Hand {
  readonly #easel: Easel;
  readonly #viewport: Viewport;
  #drag: ((event: PointerEvent) => void) | null = null;
  #keyDrag: Drag | null = null;
  /** A drag of a pin or a handle ends in a click on the board. */
  #dragged = false;
  cursor = $state.raw<Point | null>(null);
  /** The grid as it is being dragged. */
  ghost = $state.raw<Layout | null>(null);

  constructor(easel: Easel, viewport: Viewport) {
    this.#easel = easel;
    this.#viewport = viewport;
  }

  /** Where the grid is on the screen, with `k` pixels to the square. */
  get grid(): View {
    const [{ view }, { grid }] = [this.#viewport, deskOf(this.#easel.sea)];
    return { x: view.x + grid.x * view.k, y: view.y + grid.y * view.k, k: grid.k * view.k };
  }

  show(at: Point): void {
    const { grid } = deskOf(this.#easel.sea);
    this.cursor = at;
    this.#viewport.reveal({ x: grid.x + at.x * grid.k, y: grid.y + at.y * grid.k });
  }

  /** Any button but the first pans, so that a brush need not be put down. */
  readonly down = (event: PointerEvent): void => {
    this.#dragged = false;
    if (event.button === 0) return;
    this.#hold(event, ({ movementX, movementY }) =>
      this.#viewport.panBy({ x: -movementX, y: -movementY }),
    );
  };

  readonly move = (event: PointerEvent): void => {
    this.cursor = this.#placeOf(event);
    this.#drag?.(event);
  };

  readonly up = (): void => {
    if (this.ghost) this.#easel.regrid(this.ghost);
    this.#drag = this.ghost = null;
  };

  readonly click = (event: MouseEvent): void => {
    const at = this.#placeOf(event);
    const { columns, rows } = this.#easel.sea;
    const isOn = at.x >= 0 && at.x < columns && at.y >= 0 && at.y < rows;
    if (!this.#dragged && event.detail < 2 && (isOn || this.#easel.step === 'Scale'))
      this.#easel.press(at);
  };

  readonly stroke = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const drag = this.#easel.beginStroke(this.#placeOf(event));
    this.#hold(event, (moved) => drag(this.#placeOf(moved)));
  };

  takePin(event: PointerEvent, pin: Pin): void {
    if (event.button !== 0) return;
    const [start, drag] = [this.#placeOf(event), this.#easel.beginMoving(pin)];
    this.#hold(event, (moved) => {
      const { x, y } = this.#placeOf(moved);
      drag(this.#onGrid({ x: pin.at.x + x - start.x, y: pin.at.y + y - start.y }));
    });
  }

  takeGrid(event: PointerEvent, grip: Grip): void {
    if (event.button !== 0) return;
    const { sea, terms } = this.#easel;
    const start = this.#placeOf(event);
    this.#hold(event, (moved) => {
      const { x, y } = this.#placeOf(moved);
      const changes = {
        whole: { x: x - start.x, y: y - start.y },
        corner: { size: (x + y) / (start.x + start.y) },
        columns: { columns: x },
        rows: { rows: y },
      };
      this.ghost = bounded({ ...layoutOf(sea), ...changes[grip] }, sea, terms.limits);
    });
  }

  readonly key = (event: KeyboardEvent): void => {
    const easel = this.#easel;
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!arrow || !event.shiftKey) this.#keyDrag = null;
    if (arrow) this.#step(arrow, event.shiftKey);
    else if (event.key === 'Enter' || event.key === ' ') easel.press(this.#cursorOnGrid());
    else if (event.key === 'Delete' && easel.step === 'Ports' && easel.pin) {
      easel.put(withoutPin(easel.sea, easel.pin));
      easel.pin = null;
    } else {
      steerByKey(this.#viewport, event);
      return;
    }
    event.preventDefault();
  };

  readonly focus = (): void => {
    this.cursor = this.#cursorOnGrid();
  };

  /** With Shift it paints as it goes, or carries the chosen port. */
  #step({ x, y }: Point, shifted: boolean): void {
    const easel = this.#easel;
    const carried = shifted && easel.step === 'Ports' ? easel.pin : null;
    const from = carried?.at ?? this.#cursorOnGrid();
    const stride = easel.worksInSquares ? 1 : KEY_STEP_PX / this.grid.k;
    const to = this.#onGrid({ x: from.x + x * stride, y: from.y + y * stride });
    if (carried) this.#keyDrag ??= easel.beginMoving(carried);
    else if (shifted && easel.strokes) this.#keyDrag ??= easel.beginStroke(from);
    this.#keyDrag?.(to);
    this.show(to);
  }

  #cursorOnGrid(): Point {
    const { columns, rows } = this.#easel.sea;
    return this.#onGrid(this.cursor ?? { x: columns / 2, y: rows / 2 });
  }

  #onGrid({ x, y }: Point): Point {
    const { columns, rows, fineness } = this.#easel.sea;
    const edge = 0.5 / fineness;
    return { x: within(x, edge, columns - edge), y: within(y, edge, rows - edge) };
  }

  #hold(event: PointerEvent, drag: (event: PointerEvent) => void): void {
    (event.target as Element).setPointerCapture(event.pointerId);
    this.#drag = drag;
    this.#dragged = true;
  }

  #placeOf({ clientX, clientY }: MouseEvent): Point {
    const [{ x, y }, { grid }] = [
      this.#viewport.toChart(clientX, clientY),
      deskOf(this.#easel.sea),
    ];
    return { x: (x - grid.x) / grid.k, y: (y - grid.y) / grid.k };
  }
}
