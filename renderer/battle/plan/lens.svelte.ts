import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import type { Point } from '../../../electron/api/types.ts';
import type { Keymap } from '../../campaign/keystrokes.ts';
import { isNoPan } from '../../chart/base/viewport.svelte.ts';
import { unproject, type Camera, type Scale, type Size, type View } from './camera.ts';
import { viewKeys } from './view-keys.ts';

/** A press that moves less than this is a click, and not a drag. */
const CLICK_SLOP_PX = 4;
/** As multiples of the close-up's scale. */
const ZOOM_LIMITS = { least: 0.01, most: 6 };

/** Where the plan looks. A pan or a zoom is kept, and the view still travels with the action. */
export class Lens {
  width = $state(0);
  height = $state(0);
  view = $state<View>('Action');
  readonly camera: Camera;
  readonly #framed: Camera;
  readonly #closeUpPxPerYd: number;
  /** From the middle of the view, in yards. */
  #held = $state.raw<(Point & { pxPerYd: number }) | null>(null);

  constructor(scale: Scale, frame: (view: View, size: Size) => Camera) {
    this.#closeUpPxPerYd = scale.closeUpPxPerYd;
    this.#framed = $derived(frame(this.view, { width: this.width, height: this.height }));
    this.camera = $derived.by(() => {
      const [framed, held] = [this.#framed, this.#held];
      return held ? { ...framed, ...held, x: framed.x + held.x, y: framed.y + held.y } : framed;
    });
  }

  get moved(): boolean {
    return this.#held !== null;
  }

  look(view: View): void {
    this.view = view;
    this.#held = null;
  }

  zoomBy(factor: number): void {
    const rest = (1 - factor) / 2;
    this.#shift(factor, { x: this.width * rest, y: this.height * rest });
  }

  /** d3-zoom reads the gestures. The view moves by itself too, so only its changes are used. */
  readonly attach = (svg: SVGSVGElement): (() => void) => {
    let last = zoomIdentity;
    const gestures = zoom<SVGSVGElement, unknown>()
      .filter((event: MouseEvent) => event.type === 'wheel' || (!event.button && !isNoPan(event)))
      .clickDistance(CLICK_SLOP_PX)
      .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        const factor = transform.k / last.k;
        this.#shift(factor, { x: transform.x - last.x * factor, y: transform.y - last.y * factor });
        last = transform;
      });
    select(svg).call(gestures).on('dblclick.zoom', null);
    return () => select(svg).on('.zoom', null);
  };

  readonly actionFor: Keymap = viewKeys({
    pan: (byPx) => this.#shift(1, byPx),
    zoomBy: (factor) => this.zoomBy(factor),
    reset: () => this.look('Action'),
  });

  /** Magnifies the picture about its top left corner, and then slides it by so many pixels. */
  #shift(factor: number, by: Point): void {
    const { camera } = this;
    const pxPerYd = camera.pxPerYd * factor;
    const times = pxPerYd / this.#closeUpPxPerYd;
    if ((factor < 1 && times < ZOOM_LIMITS.least) || (factor > 1 && times > ZOOM_LIMITS.most))
      return;
    const middle = { x: (this.width / 2 - by.x) / factor, y: (this.height / 2 - by.y) / factor };
    const { x, y } = unproject(middle, camera);
    this.#held = { x: x - this.#framed.x, y: y - this.#framed.y, pxPerYd };
  }
}
