<!-- @component The picture, with the painting washed over it. -->
<script lang="ts">
  import type { Size, View } from '../../chart/base/frame.ts';
  import { washOf } from './desk.ts';
  import { getEasel } from './easel.svelte.ts';

  const { grid, size }: { grid: View; size: Size } = $props();

  const easel = getEasel();
  const { columns, rows, fineness, painting, picture } = $derived(easel.sea);
  const wash = $derived(washOf({ columns, rows, fineness, painting }, picture !== null));
  /** The grid is fitted and measured on the bare picture. */
  const isBare = $derived(picture !== null && (easel.step === 'Map' || easel.step === 'Scale'));

  function draw(canvas: HTMLCanvasElement): void {
    canvas.width = size.width * devicePixelRatio;
    canvas.height = size.height * devicePixelRatio;
    const pen = canvas.getContext('2d');
    if (!pen) return;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(grid.k, 0, 0, grid.k, grid.x, grid.y);
    pen.imageSmoothingQuality = 'high';
    if (picture && easel.bitmap) {
      pen.drawImage(easel.bitmap, picture.x, picture.y, picture.width, picture.height);
    }
    pen.imageSmoothingEnabled = false;
    if (!isBare) pen.drawImage(wash, 0, 0, columns, rows);
  }
</script>

<canvas aria-hidden="true" {@attach draw}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  @media (prefers-color-scheme: dark) {
    canvas {
      filter: brightness(0.85);
    }
  }
</style>
