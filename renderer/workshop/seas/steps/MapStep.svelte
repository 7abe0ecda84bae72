<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Amount from '../../../room/Amount.svelte';
  import { getEasel } from '../easel.svelte.ts';
  import { layoutOf, type Layout } from '../layout.ts';
  import { PICTURE_TYPES } from '../picture.ts';

  const NUDGES = [
    { way: 'west', Icon: ArrowLeft, x: -1, y: 0 },
    { way: 'north', Icon: ArrowUp, x: 0, y: -1 },
    { way: 'south', Icon: ArrowDown, x: 0, y: 1 },
    { way: 'east', Icon: ArrowRight, x: 1, y: 0 },
  ];
  const BOLD_NUDGE = 10;

  const easel = getEasel();
  const { sea } = $derived(easel);
  const { leastSquares: least, mostSquares: most } = easel.terms.limits;
  let picker: HTMLInputElement | undefined = $state();

  function regrid(changes: Partial<Layout>): void {
    easel.regrid({ ...layoutOf(sea), ...changes });
  }

  /** In squares. A whole number of cells, so that the painting is not blurred. */
  function nudgeOf({ shiftKey }: MouseEvent): number {
    return (shiftKey ? BOLD_NUDGE : 1) / sea.fineness;
  }

  function take(): void {
    const file = picker?.files?.[0];
    if (file) void easel.takePicture(file);
    if (picker) picker.value = '';
  }
</script>

<p>
  {#if sea.picture}
    Drag the grid over your map. Its corner sizes the squares, and its edges add columns and rows.
  {:else}
    Load a picture of a map, with north at the top, or drop one here. You can also go without, and
    paint a sea of your own.
  {/if}
</p>
<div class="row">
  <button class="button" onclick={() => picker?.click()}>
    {sea.picture ? 'Another picture…' : 'Load a picture…'}
  </button>
  {#if sea.picture}<button class="button" onclick={() => easel.removePicture()}>
      Remove it
    </button>{/if}
</div>
<input type="file" hidden accept={PICTURE_TYPES} bind:this={picker} onchange={take} />
<div class="pair">
  <Amount
    label="Columns"
    value={sea.columns}
    {least}
    {most}
    onset={(columns: number) => regrid({ columns })}
  />
  <Amount label="Rows" value={sea.rows} {least} {most} onset={(rows: number) => regrid({ rows })} />
</div>
{#if sea.picture}
  <fieldset>
    <legend>Nudge the grid (further with Shift)</legend>
    <div class="row">
      {#each NUDGES as { way, Icon, x, y } (way)}
        <button
          class="button small"
          aria-label="Move the grid {way}"
          onclick={(event) => regrid({ x: x * nudgeOf(event), y: y * nudgeOf(event) })}
        >
          <Icon size={17} aria-hidden="true" />
        </button>
      {/each}
      <button
        class="button small"
        onclick={(event) => regrid({ size: 1 - nudgeOf(event) / sea.columns })}
      >
        Smaller
      </button>
      <button
        class="button small"
        onclick={(event) => regrid({ size: 1 + nudgeOf(event) / sea.columns })}
      >
        Larger
      </button>
    </div>
  </fieldset>
{/if}
