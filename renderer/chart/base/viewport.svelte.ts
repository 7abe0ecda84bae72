import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3-zoom';
import { untrack } from 'svelte';
import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import type { Point } from '../../../electron/api/types.ts';
import { isWithin, onScreen, type Size, type View } from './frame.ts';

const FIT_MARGIN_PX = 10;
const MOST_PX_PER_NM = 24;
/** Even a small sea can be magnified so many times. */
const LEAST_ZOOM = 12;
const GLIDE_MS = 180;
/** A press that moves less than this is a click, and not a drag. */
const CLICK_SLOP_PX = 4;
/** A point nearer the edge than this counts as out of sight. */
const SIGHT_INSET_PX = 8;

export function isNoPan({ target }: Event): boolean {
  return target instanceof Element && target.closest('[data-no-pan]') !== null;
}

function startsGesture(event: MouseEvent): boolean {
  return event.type === 'wheel' || (!event.button && !event.ctrlKey && !isNoPan(event));
}

/** Pan and zoom. d3-zoom holds where the view is going, and `view` glides after it. */
export class Viewport {
  size = $state.raw<Size>({ width: 0, height: 0 });
  readonly #chartNm: () => Size;
  readonly #theatre: () => readonly Point[] | undefined;
  readonly #view = new Tween<View>({ x: 0, y: 0, k: 1 }, { easing: cubicOut });
  readonly #zoom = zoom<Element, unknown>();
  #glass: Element | null = null;
  #isFitted = true;
  /** The theatre fills the view, and goes on filling it if the window is resized. */
  #isOnTheatre = true;

  constructor(chartNm: () => Size, theatre: () => readonly Point[] | undefined = () => undefined) {
    this.#theatre = theatre;
    this.#chartNm = chartNm;
    this.#zoom
      .filter(startsGesture)
      .clickDistance(CLICK_SLOP_PX)
      .extent(() => [
        [0, 0],
        [this.size.width, this.size.height],
      ])
      .on('zoom', (event: D3ZoomEvent<Element, unknown>) => this.#follow(event));
  }

  get view(): View {
    return this.#view.current;
  }

  readonly attach = (glass: Element): (() => void) => {
    this.#glass = glass;
    select(glass).call(this.#zoom).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => this.#resize(glass));
    observer.observe(glass);
    untrack(() => this.#resize(glass));
    return () => {
      observer.disconnect();
      select(glass).on('.zoom', null);
    };
  };

  readonly toScreen = (position: Point): Point => onScreen(this.view, position);

  readonly toChart = (clientX: number, clientY: number): Point => {
    const { left = 0, top = 0 } = this.#glass?.getBoundingClientRect() ?? {};
    const { x, y, k } = this.view;
    return { x: (clientX - left - x) / k, y: (clientY - top - y) / k };
  };

  fit(): void {
    if (this.#glass) this.#zoom.transform(select(this.#glass), this.#wholeChart());
  }

  showTheatre(): void {
    const corners = this.#theatre();
    if (!corners) return;
    this.show(corners, 0);
    this.#isOnTheatre = true;
  }

  zoomBy(factor: number): void {
    if (this.#glass) this.#zoom.scaleBy(select(this.#glass), factor);
  }

  /** Looks further east and south by so many pixels. */
  panBy({ x, y }: Point): void {
    const { k } = this.#view.target;
    if (this.#glass) this.#zoom.translateBy(select(this.#glass), -x / k, -y / k);
  }

  reveal(position: Point): void {
    untrack(() => {
      if (isWithin(onScreen(this.#view.target, position), this.size, SIGHT_INSET_PX)) return;
      // Half a theatre is of no use, so what lies outside it is shown on the whole chart.
      if (this.#isOnTheatre && this.#theatre()) this.fit();
      else if (this.#glass) this.#zoom.translateTo(select(this.#glass), position.x, position.y);
    });
  }

  /** Fills the view with the water about these positions, and so many miles more on every side. */
  show(positions: readonly Point[], marginNm: number): void {
    untrack(() => {
      if (!this.#glass || positions.length === 0 || this.size.width === 0) return;
      const [xs, ys] = [positions.map(({ x }) => x), positions.map(({ y }) => y)];
      const [west, north] = [Math.min(...xs) - marginNm, Math.min(...ys) - marginNm];
      const [east, south] = [Math.max(...xs) + marginNm, Math.max(...ys) + marginNm];
      const { width, height } = this.size;
      const k = Math.min(MOST_PX_PER_NM, width / (east - west), height / (south - north));
      const whole = this.#wholeChart();
      const view = zoomIdentity
        .translate(width / 2, height / 2)
        .scale(k)
        .translate(-(west + east) / 2, -(north + south) / 2);
      this.#zoom.transform(select(this.#glass), k > whole.k ? view : whole);
    });
  }

  #wholeChart(): ZoomTransform {
    const { width, height } = this.size;
    const chart = this.#chartNm();
    const k = Math.min(
      (width - 2 * FIT_MARGIN_PX) / chart.width,
      (height - 2 * FIT_MARGIN_PX) / chart.height,
    );
    return zoomIdentity
      .translate((width - chart.width * k) / 2, (height - chart.height * k) / 2)
      .scale(k);
  }

  #follow({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<Element, unknown>): void {
    const isDrag = sourceEvent instanceof Event && sourceEvent.type !== 'wheel';
    this.#isFitted = k <= this.#wholeChart().k;
    this.#isOnTheatre = false;
    const duration = isDrag || prefersReducedMotion.current ? 0 : GLIDE_MS;
    void this.#view.set({ x, y, k }, { duration });
  }

  #resize(glass: Element): void {
    const { clientWidth: width, clientHeight: height } = glass;
    if (Math.min(width, height) <= 2 * FIT_MARGIN_PX) return;
    const before = this.size;
    this.size = { width, height };
    const whole = this.#wholeChart();
    const chart = this.#chartNm();
    // A quarter of the chart's width of slack lets a port at the edge be brought well into view.
    const slackNm = chart.width / 4;
    this.#zoom
      .scaleExtent([whole.k, Math.max(MOST_PX_PER_NM, whole.k * LEAST_ZOOM)])
      .translateExtent([
        [-slackNm, -slackNm],
        [chart.width + slackNm, chart.height + slackNm],
      ]);
    if (this.#isOnTheatre && this.#theatre()) this.showTheatre();
    else if (this.#isFitted) this.fit();
    else this.panBy({ x: (before.width - width) / 2, y: (before.height - height) / 2 });
    void this.#view.set(this.#view.target, { duration: 0 });
  }
}
