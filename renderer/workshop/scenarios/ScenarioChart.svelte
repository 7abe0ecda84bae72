<script lang="ts">
  import type { Point } from '../../../electron/api/types.ts';
  import BaseChart from '../../chart/base/BaseChart.svelte';
  import type { ChartFrame, PortTone } from '../../chart/base/frame.ts';
  import { ALL_DAY } from '../../reveal/picture.ts';
  import { getEditor } from './editor.svelte.ts';
  import ScenarioLayer from './ScenarioLayer.svelte';

  const editor = getEditor();

  function placeOf(portId: string): number {
    const port = editor.portOf(portId);
    return editor.scenario.sides.findIndex((side) => port && side === editor.holderOf(port));
  }

  function portTone(portId: string): PortTone {
    return (['own', 'enemy'] as const)[placeOf(portId)] ?? 'neutral';
  }

  function pick({ x, y }: Point, portId: string | null): void {
    const { aim } = editor;
    if (aim) {
      aim.take({ x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 }, portId);
      if (!aim.repeats) editor.aim = null;
    } else if (portId !== null) {
      const place = placeOf(portId);
      editor.go({ page: 'ports', side: place < 0 ? editor.place : place, item: portId });
    }
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (editor.aim = null)} />

<div class={['frame', { aiming: editor.aim }]}>
  {#key editor.chart}
    <BaseChart drawing={editor.chart.drawing} night={ALL_DAY} {portTone} onpick={pick}>
      {#snippet children(frame: ChartFrame)}<ScenarioLayer {frame} />{/snippet}
    </BaseChart>
  {/key}
  <div class="hint" role="status">
    {#if editor.aim}
      <p class="card next row">
        {editor.aim.hint}
        <button class="button small" onclick={() => (editor.aim = null)}>
          {editor.aim.repeats ? 'Done' : 'Cancel'} <kbd>Esc</kbd>
        </button>
      </p>
    {/if}
  </div>
</div>

<style>
  .frame {
    position: relative;
    min-height: 0;
  }

  .aiming :global(.chart-glass) {
    cursor: crosshair;
  }

  .hint {
    position: absolute;
    top: 8px;
    right: 8px;
    max-width: calc(100% - 16px);
  }

  .card {
    padding: 5px 6px 5px 10px;
  }
</style>
