<!-- @component The choice of brush or fill, for land and for its owners alike. -->
<script lang="ts">
  import Choices from '../Choices.svelte';
  import { getEasel } from '../easel.svelte.ts';

  const easel = getEasel();
  const { picture, squareNm, fineness } = $derived(easel.sea);
  const names = $derived({
    ...(picture && { colour: 'Fill by colour' }),
    piece: 'Fill',
    brush: 'Brush',
    squares: 'Squares',
  });
  const brushNm = $derived(Number(((easel.brushCells * squareNm) / fineness).toPrecision(2)));
</script>

<Choices label="With" {names} bind:value={easel.tool} />
{#if easel.tool === 'colour'}
  <label class="labelled">
    How unlike a colour may be
    <input type="range" min="2" max="100" bind:value={easel.tolerance} />
  </label>
  <label class="row">
    <input type="checkbox" bind:checked={easel.everywhere} /> Wherever that colour is
  </label>
{:else if easel.tool === 'brush'}
  <label class="labelled">
    A brush {brushNm} miles wide
    <input type="range" min="1" max="61" step="2" bind:value={easel.brushCells} />
  </label>
{:else if easel.tool === 'piece'}
  <p class="aside">A click fills the whole of one island, mainland or sheet of water.</p>
{/if}
{#if easel.strokes}<p class="aside">To pan as you paint, drag with the right button.</p>{/if}
