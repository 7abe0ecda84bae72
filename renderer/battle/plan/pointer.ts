import type { BattleOrder } from '../../../electron/api/types.ts';
import { courseOf } from '../orders/controls.ts';
import type { Orders } from '../orders/orders.svelte.ts';
import { bearingOf } from '../shapes.ts';
import type { Table } from '../table.svelte.ts';
import { unproject, type Camera } from './camera.ts';

type PlanEvent<Kind> = Kind & { currentTarget: SVGSVGElement };

function isOver({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Steering by mouse: over the sea a course is tried, and a click or the handle orders it. */
export class Pointer {
  readonly #orders: Orders;
  readonly #table: Table;
  readonly #camera: () => Camera;
  #dragging = false;

  constructor(orders: Orders, table: Table, camera: () => Camera) {
    this.#orders = orders;
    this.#table = table;
    this.#camera = camera;
  }

  readonly onpointerdown = (event: PlanEvent<PointerEvent>): void => {
    this.#dragging = event.button === 0 && isOver(event, '[data-handle]');
    if (this.#dragging) event.currentTarget.setPointerCapture(event.pointerId);
  };

  readonly onpointermove = (event: PlanEvent<PointerEvent>): void => {
    if (this.#orders.lookingAhead) return;
    const order = this.#courseAt(event);
    if (order && event.currentTarget.hasPointerCapture(event.pointerId)) this.#orders.draft(order);
    else this.#orders.preview(event.buttons || isOver(event, '[data-ship]') ? null : order);
  };

  readonly onlostpointercapture = (): void => this.#orders.settle();

  readonly onpointerleave = (): void => {
    if (!this.#orders.lookingAhead) this.#orders.preview(null);
  };

  readonly onclick = (event: PlanEvent<MouseEvent>): void => {
    if (this.#dragging || isOver(event, '[data-ship]')) return;
    const order = this.#courseAt(event);
    if (order) this.#orders.give(order);
    this.#orders.pickingId = null;
  };

  #courseAt({ currentTarget, clientX, clientY }: PlanEvent<MouseEvent>): BattleOrder | null {
    const { onPlan, picking, unit, layout, courseStepDeg } = this.#orders;
    const from = this.#table.careers[unit?.ships[0]?.ship ?? -1]?.track.at(-1);
    if (!onPlan || picking || !layout?.helm || !from) return null;
    const { left, top } = currentTarget.getBoundingClientRect();
    const to = unproject({ x: clientX - left, y: clientY - top }, this.#camera());
    return { control: layout.helm.id, value: courseOf(bearingOf(from, to), courseStepDeg) };
  }
}
